#include "ui/widgets/control.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>

#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace storm {

Control::Control(const ParameterInfo& parameter) : parameter_(parameter) {
    setObjectName(toQt(parameter.path()));
    setAccessibleName((toQt(parameter.groupLabel) + " " + toQt(parameter.label)).trimmed());
    QString tip = toQt(parameter.help);
    if (parameter.kind <= Kind::Whole)
        tip += "\nTakes " + (toQt(parameter.accepted()) + " " + toQt(parameter.range.unit)).trimmed() + ".";
    setToolTip(plainTip(tip));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

// A child that loses the focus as it goes would signal to what is by then only a QWidget.
Control::~Control() {
    for (const QObject* child : findChildren<QObject*>()) child->disconnect(this);
}

void Control::display(const Value& value, const Value& saved) {
    const bool isNew = value != value_ || saved != saved_;
    value_ = value;
    saved_ = saved;
    refresh();
    if (isNew) update();
}

void Control::setHeld(bool held) {
    if (std::exchange(isHeld_, held) != held) update();
}

void Control::setUnused(const QString& reason) {
    if (std::exchange(whyUnused_, reason) == reason) return;
    setEnabled(reason.isEmpty());
    refresh();
    update();
}

void Control::commit(const Value& value) {
    emit edited(value);
    emit finished();
}

void Control::paintRow(QPainter& painter, double filled, int valueWidth) const {
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath box;
    box.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    painter.fillPath(box, underMouse() && isEnabled() ? theme::hover : theme::control);
    painter.setClipPath(box);
    if (isEnabled()) painter.fillRect(QRectF(0, 0, width() * filled, height()), theme::fill);
    if (isMarked()) painter.fillRect(QRectF(0, 0, 3.5, height()), theme::changed);
    painter.setClipping(false);
    if (isHeld_) painter.strokePath(box, QPen(theme::remote, 2));
    if (hasFocus()) painter.strokePath(box, theme::accent);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(textRect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(toQt(parameter_.label), Qt::ElideRight, textRect().width() - valueWidth));
}

void Control::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Backspace) return QWidget::keyPressEvent(event);
    if (isMarked()) commit(Value(saved_));
}

void Control::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("Reset to &Saved\tBackspace", this, [this] { commit(Value(saved_)); })->setEnabled(isMarked());
    if (default_)
        menu->addAction("Reset to &Default", this, [this] { commit(*default_); })->setEnabled(value_ != *default_);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

}  // namespace storm
