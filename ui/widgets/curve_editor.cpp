#include "ui/widgets/curve_editor.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {
namespace {

constexpr double closest = 0.004;

double tidy(double value) { return std::round(std::clamp(value, 0.0, 1.0) * 1000) / 1000; }

}  // namespace

CurveEditor::CurveEditor(const ParameterInfo& parameter) : Control(parameter) {
    setCursor(Qt::CrossCursor);
    setToolTip(plainTip(toQt(parameter.help) +
                        "\nClick to add a point, drag it or use the arrow keys to move it, and double-click or press "
                        "Delete to remove it. Page Up and Page Down choose a point, and Insert adds one."));
}

void CurveEditor::setHistogram(std::span<const int> counts) {
    histogram_.assign(counts.begin(), counts.end());
    update();
}

QPointF CurveEditor::toWidget(Curve::Point point) const {
    return plot().bottomLeft() + QPointF(point.in * plot().width(), -point.out * plot().height());
}

Curve::Point CurveEditor::fromWidget(QPointF position) const {
    const QPointF offset = position - plot().bottomLeft();
    return {tidy(offset.x() / plot().width()), tidy(-offset.y() / plot().height())};
}

std::optional<std::size_t> CurveEditor::pointAt(QPointF position) const {
    const auto& points = curve().points;
    const auto gap = [&](Curve::Point point) { return QLineF(toWidget(point), position).length(); };
    const auto nearest = std::ranges::min_element(points, {}, gap);
    return gap(*nearest) < 10 ? std::optional(static_cast<std::size_t>(nearest - points.begin())) : std::nullopt;
}

void CurveEditor::refresh() { selected_ = std::min(selected_, curve().points.size() - 1); }

bool CurveEditor::addPoint(Curve::Point point) {
    Curve changed = curve();
    const auto place =
        changed.points.insert(std::ranges::upper_bound(changed.points, point.in, {}, &Curve::Point::in), point);
    if (!parameter().accepts(changed)) return false;
    selected_ = static_cast<std::size_t>(place - changed.points.begin());
    emit edited(changed);
    return true;
}

void CurveEditor::moveSelected(Curve::Point to) {
    Curve changed = curve();
    auto& points = changed.points;
    const double lowest = selected_ > 0 ? points[selected_ - 1].in + closest : 0;
    const double highest = selected_ + 1 < points.size() ? points[selected_ + 1].in - closest : 1;
    if (lowest <= highest && to.in != points[selected_].in)
        points[selected_].in = tidy(std::clamp(to.in, lowest, highest));
    if (to.out != points[selected_].out) points[selected_].out = tidy(to.out);
    emit edited(changed);
}

void CurveEditor::removeSelected() {
    Curve changed = curve();
    changed.points.erase(changed.points.begin() + static_cast<std::ptrdiff_t>(selected_));
    if (parameter().accepts(changed)) commit(changed);
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::accent : theme::well);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    if (isMarked()) painter.fillRect(QRectF(0, 0, 3, height()), theme::changed);

    if (!histogram_.empty()) {
        const double tallest = std::max(std::ranges::max(histogram_), 1);
        QPolygonF outline = {toWidget({1, 0}), toWidget({0, 0})};
        for (std::size_t i = 0; i < histogram_.size(); ++i) {
            outline << toWidget({static_cast<double>(i) / static_cast<double>(histogram_.size() - 1),
                                 0.9 * std::sqrt(histogram_[i] / tallest)});
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::control);
        painter.drawPolygon(outline);
    }

    painter.setPen(QColor(255, 255, 255, 22));
    for (const double at : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.drawLine(toWidget({at, 0}), toWidget({at, 1}));
        painter.drawLine(toWidget({0, at}), toWidget({1, at}));
    }
    painter.drawLine(toWidget({0, 0}), toWidget({1, 1}));

    QPolygonF line;
    for (int i = 0; i <= 256; ++i) line << toWidget({i / 256.0, curve().at(i / 256.0)});
    const std::string_view channel = parameter().key;
    painter.setPen(QPen(channel == "red"     ? QColor(0xe5645a)
                        : channel == "green" ? theme::own
                        : channel == "blue"  ? theme::accent
                                             : theme::text,
                        1.6));
    painter.drawPolyline(line);
    for (std::size_t i = 0; i < curve().points.size(); ++i) {
        painter.setBrush(i == selected_ && hasFocus() ? theme::accent : theme::well);
        painter.drawEllipse(toWidget(curve().points[i]), 4, 4);
    }
    if (!hasFocus()) return;
    const Curve::Point point = curve().points[selected_];
    painter.setPen(theme::quiet);
    painter.drawText(plot().adjusted(4, 2, 0, 0),
                     QString("%1 → %2").arg(point.in, 0, 'f', 3).arg(point.out, 0, 'f', 3));
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    if (const auto held = pointAt(event->position())) {
        selected_ = *held;
    } else if (!addPoint(fromWidget(event->position()))) {
        return;
    }
    grip_ = toWidget(curve().points[selected_]) - event->position();
    update();
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (grip_) moveSelected(fromWidget(event->position() + *grip_));
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    grip_.reset();
    emit finished();
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (pointAt(event->position()) == selected_) removeSelected();
}

void CurveEditor::keyPressEvent(QKeyEvent* event) {
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.001 : 0.01;
    const std::size_t count = curve().points.size();
    const Curve::Point point = curve().points[selected_];
    const double between =
        tidy((point.in + curve().points[selected_ + 1 < count ? selected_ + 1 : selected_ - 1].in) / 2);
    switch (event->key()) {
        case Qt::Key_Left:
            return moveSelected({point.in - step, point.out});
        case Qt::Key_Right:
            return moveSelected({point.in + step, point.out});
        case Qt::Key_Down:
            return moveSelected({point.in, point.out - step});
        case Qt::Key_Up:
            return moveSelected({point.in, point.out + step});
        case Qt::Key_Delete:
            return removeSelected();
        case Qt::Key_Insert:
            addPoint({between, tidy(curve().at(between))});
            break;
        case Qt::Key_PageUp:
            selected_ = (selected_ + 1) % count;
            break;
        case Qt::Key_PageDown:
            selected_ = (selected_ + count - 1) % count;
            break;
        default:
            return Control::keyPressEvent(event);
    }
    update();
}

void CurveEditor::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !grip_) emit finished();
    event->ignore();
}

}  // namespace storm
