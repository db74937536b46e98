#include "ui/widgets/tint_wheel.h"

#include <QMouseEvent>
#include <QPainter>
#include <glm/glm.hpp>

#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

/// Where red, green and blue lie on the wheel, with y up, and how far its rim takes each from grey.
const glm::mat3x2 primaries = {{1, 0}, {-0.5F, 0.866F}, {-0.5F, -0.866F}};
constexpr float rimCast = 0.3F;

Color tintAt(glm::vec2 place) {
    return Color::fromDisplay(0.5F + rimCast * (place / std::max(length(place), 1.0F)) * primaries);
}

glm::vec2 placeOf(Color tint) { return primaries * tint.display() / (1.5F * rimCast); }

}  // namespace

TintWheel::TintWheel(const ParameterInfo& parameter, QString caption)
    : Control(parameter), caption_(std::move(caption)) {
    setCursor(Qt::CrossCursor);
}

QRectF TintWheel::disc() const {
    const double side = std::min(width(), height() - fontMetrics().height()) - 4;
    return {(width() - side) / 2, 2, side, side};
}

void TintWheel::refresh() { setAccessibleDescription(toQt(std::get<Color>(value()).hex())); }

void TintWheel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QConicalGradient hues(disc().center(), 0);
    for (int sixth = 0; sixth <= 6; ++sixth) hues.setColorAt(sixth / 6.0, QColor::fromHsv(sixth % 6 * 60, 170, 170));
    QRadialGradient grey(disc().center(), disc().width() / 2);
    grey.setStops({{0, theme::hover}, {1, QColor(theme::hover.red(), theme::hover.green(), theme::hover.blue(), 0)}});
    painter.setPen(hasFocus() ? theme::accent : theme::well);
    for (const QBrush& brush : {QBrush(hues), QBrush(grey)}) {
        painter.setBrush(brush);
        painter.drawEllipse(disc());
    }
    const glm::vec2 place = placeOf(std::get<Color>(value()));
    const QPointF handle =
        disc().center() + QPointF(place.x, -place.y) * (disc().width() / 2 / std::max(length(place), 1.0F));
    painter.setPen(QPen(theme::text, 1.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawLine(disc().center(), handle);
    painter.drawEllipse(handle, 3.5, 3.5);
    painter.setPen(isMarked() ? theme::changed : theme::quiet);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, caption_);
}

void TintWheel::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = (event->position() - disc().center()) / (disc().width() / 2);
    if (event->buttons() == Qt::LeftButton) emit edited(tintAt({offset.x(), -offset.y()}));
}

void TintWheel::mouseDoubleClickEvent(QMouseEvent* /*event*/) { commit(tintAt({})); }

void TintWheel::keyPressEvent(QKeyEvent* event) {
    const auto axis = [&](int less, int more) {
        return (event->key() == more ? 0.05F : 0) - (event->key() == less ? 0.05F : 0);
    };
    const glm::vec2 step = {axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Down, Qt::Key_Up)};
    step == glm::vec2(0) ? Control::keyPressEvent(event) : commit(tintAt(placeOf(std::get<Color>(value())) + step));
}

}  // namespace storm
