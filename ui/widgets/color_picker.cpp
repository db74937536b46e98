#include "ui/widgets/color_picker.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

#include "ui/widgets/text.h"

namespace storm {

ColorPicker::ColorPicker(Color color, QWidget& swatch)
    : QFrame(&swatch, Qt::Popup), first_(color), code_(new QLineEdit(toQt(color.hex()), this)) {
    setObjectName("picker");
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    take(color);
    resize(QSize(12, 11) * fontMetrics().height());
    code_->setAccessibleName(swatch.accessibleName());
    code_->setGeometry(8, qRound(hues().bottom()) + 8, width() - 16, height() - qRound(hues().bottom()) - 16);
    connect(code_, &QLineEdit::returnPressed, this, &QWidget::close);
    connect(code_, &QLineEdit::textEdited, this, [this](const QString& text) {
        const std::optional<Color> typed = Color::fromHex(text.trimmed().toStdString());
        if (typed) take(*typed);
        if (typed) emit picked(*typed);
    });

    const QPoint corner = swatch.mapToGlobal(swatch.rect().bottomRight());
    const bool fitsBelow = corner.y() + height() < swatch.screen()->availableGeometry().bottom();
    move(corner.x() - width(), fitsBelow ? corner.y() + 2 : corner.y() - swatch.height() - height());
    show();
    code_->setFocus();
    code_->selectAll();
}

QRectF ColorPicker::shades() const { return {8, 8, width() - 16.0, 0.6 * height()}; }

QRectF ColorPicker::hues() const { return {8, shades().bottom() + 8, width() - 16.0, 0.07 * height()}; }

void ColorPicker::take(Color color) {
    float hue = 0;
    QColor(color.rgb).getHsvF(&hue, &saturation_, &value_);
    // A grey has none.
    if (hue >= 0) hue_ = hue;
    update();
}

void ColorPicker::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto wash = [&](QRectF area, QPointF to, const QGradientStops& stops) {
        QLinearGradient gradient(area.topLeft(), to);
        gradient.setStops(stops);
        painter.fillRect(area, gradient);
    };
    wash(shades(), shades().topRight(), {{0, Qt::white}, {1, QColor::fromHsvF(hue_, 1, 1)}});
    wash(shades(), shades().bottomLeft(), {{0, Qt::transparent}, {1, Qt::black}});
    QGradientStops rainbow;
    for (int sixth = 0; sixth <= 6; ++sixth)
        rainbow.emplace_back(sixth / 6.0, QColor::fromHsv(sixth % 6 * 60, 255, 255));
    wash(hues(), hues().topRight(), rainbow);

    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(
            shades().bottomLeft() + QPointF(saturation_ * shades().width(), -value_ * shades().height()), 4.5, 4.5);
        painter.drawEllipse(QPointF(hues().left() + hue_ * hues().width(), hues().center().y()), 4.5, 4.5);
    }
}

void ColorPicker::mousePressEvent(QMouseEvent* event) {
    if (!rect().contains(event->pos())) return QFrame::mousePressEvent(event);
    holdsHue_ = event->position().y() > shades().bottom() + 4;
    mouseMoveEvent(event);
}

void ColorPicker::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) return;
    const auto fraction = [](double offset, double span) {
        return static_cast<float>(std::clamp(offset / span, 0.0, 1.0));
    };
    (holdsHue_ ? hue_ : saturation_) = fraction(event->position().x() - shades().left(), shades().width());
    if (!holdsHue_) value_ = fraction(shades().bottom() - event->position().y(), shades().height());
    const Color color = {QColor::fromHsvF(hue_, saturation_, value_).rgb() & 0xffffffU};
    code_->setText(toQt(color.hex()));
    update();
    emit picked(color);
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) emit picked(first_);
    QFrame::keyPressEvent(event);
}

}  // namespace storm
