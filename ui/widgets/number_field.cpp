#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStyle>
#include <QToolTip>
#include <cmath>

#include "scene/base/number_text.h"
#include "ui/widgets/number_line.h"
#include "ui/widgets/text.h"

namespace storm {
namespace {

void setRefused(QLineEdit* editor, bool refused) {
    editor->setProperty("refused", refused);
    editor->style()->polish(editor);
}

}  // namespace

bool startsNumber(const QKeyEvent& event) {
    return (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0 && event.text().size() == 1 &&
           QStringView(u"0123456789+-.,").contains(event.text());
}

std::optional<double> parseTyped(QString text, const ParameterInfo& parameter) {
    text = text.trimmed();
    if (const QString unit = toQt(parameter.range.unit); text.endsWith(unit)) text.chop(unit.size());
    text.remove(QRegularExpression("\\s", QRegularExpression::UseUnicodePropertiesOption))
        .replace(u'−', '-')
        .replace(',', '.');
    // In a whole number, a mark before three digits can only part thousands.
    if (parameter.kind == Kind::Whole && text.contains(QRegularExpression(R"(^\d{1,3}(\.\d{3})+$)"))) text.remove('.');
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

NumberField::NumberField(const ParameterInfo& parameter) : Control(parameter), editor_(new NumberLine(this)) {
    setCursor(Qt::SizeHorCursor);
    editor_->hide();
    editor_->setAccessibleName(accessibleName());
    editor_->installEventFilter(this);
}

QString NumberField::text() const {
    if (std::isinf(number())) return "∞";
    // Such a value is what arithmetic has left of a 0.
    const double shown = std::abs(number()) < step({}) / 1000 ? 0 : number();
    const int decimals =
        parameter().kind == Kind::Whole ? 0 : std::max(-static_cast<int>(std::round(std::log10(step({})))), 0);
    // More digits only where they show the value exactly, and are few. A frame rate is known by all of its own.
    QString digits = QString::number(shown, 'f', decimals);
    const int most = parameter().key == "fps" ? 6 : std::abs(shown) < 1 ? 2 : 3;
    if (const QString exact = QString::number(shown, 'g', most);
        digits.toDouble() != shown && exact.toDouble() == shown)
        digits = exact;
    if (std::abs(shown) >= 1e10 || (shown != 0 && digits.toDouble() == 0)) digits = QString::number(shown, 'g', 2);
    const QString unit = toQt(parameter().range.unit);
    return digits + (unit.isEmpty() || unit.startsWith(u'°') ? "" : " ") + unit;
}

double NumberField::number() const { return std::get<double>(value()); }

double NumberField::finiteNumber() const { return std::isinf(number()) ? parameter().range.sliderMax : number(); }

double NumberField::step(Qt::KeyboardModifiers modifiers) const {
    const Range& range = parameter().range;
    const double coarse = std::pow(10, std::floor(std::log10((range.sliderMax - range.sliderMin) / 60)));
    return std::max(modifiers.testFlag(Qt::ShiftModifier) ? coarse / 10 : coarse,
                    parameter().kind == Kind::Whole ? 1.0 : 0.0);
}

void NumberField::offer(double number, double step) {
    // Through text, so that three steps of 0.1 are saved as 0.3.
    const double tidy = QString::number(std::round(number / step) * step, 'g', 12).toDouble();
    emit edited(std::clamp(tidy, parameter().range.min, parameter().range.max));
}

void NumberField::startTyping(const QString& text) {
    setRefused(editor_, false);
    editor_->setGeometry(rect());
    editor_->setText(text.isEmpty() && std::isfinite(number()) ? toQt(exactText(number())) : text);
    editor_->setModified(!text.isEmpty());
    if (text.isEmpty()) editor_->selectAll();
    editor_->show();
    editor_->setFocus();
}

bool NumberField::acceptTyped() {
    if (!editor_->isModified()) return true;
    const std::optional<double> typed = parseTyped(editor_->text(), parameter());
    if (!typed || !parameter().accepts(*typed)) {
        setRefused(editor_, true);
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), "It must be " + toQt(parameter().accepted()) + ".");
        return false;
    }
    editor_->setModified(false);
    commit(*typed);
    return true;
}

bool NumberField::event(QEvent* event) {
    // Digits start typing here, even where the window has a use for them.
    if (event->type() == QEvent::ShortcutOverride && startsNumber(*static_cast<QKeyEvent*>(event))) event->accept();
    return Control::event(event);
}

bool NumberField::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        acceptTyped();
        editor_->hide();
    }
    if (event->type() != QEvent::KeyPress) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) editor_->setModified(false);
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) return false;
    if (acceptTyped()) {
        setFocus();
        editor_->hide();
        emit doneWithKeys();
    }
    return true;
}

void NumberField::paintEvent(QPaintEvent* /*event*/) {
    const Range& range = parameter().range;
    const QString shown = whyUnused().isEmpty() ? text() : whyUnused();
    QPainter painter(this);
    paintRow(painter, std::clamp((number() - range.sliderMin) / (range.sliderMax - range.sliderMin), 0.0, 1.0),
             fontMetrics().horizontalAdvance(" " + shown));
    painter.drawText(textRect(), Qt::AlignVCenter | Qt::AlignRight, shown);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    lastX_ = event->position().x();
    dragged_ = grabbed_ = finiteNumber();
    isFocusedByMouse_ = true;
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!lastX_) return;
    const double moved = event->position().x() - *lastX_;
    dragging_ = dragging_ || std::abs(moved) >= 3;
    if (!dragging_) return;

    const Range& range = parameter().range;
    const double pace =
        (range.sliderMax - range.sliderMin) / width() / (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    lastX_ = event->position().x();
    dragged_ = std::clamp(dragged_ + moved * pace, range.min, range.max);
    // The value that it began with may lie between two steps, and must be within reach again.
    if (std::abs(dragged_ - grabbed_) < std::max(step(event->modifiers()), pace) / 2) {
        emit edited(grabbed_);
    } else {
        offer(dragged_, step(event->modifiers()));
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(lastX_, std::nullopt)) return;
    if (!std::exchange(dragging_, false)) return startTyping({});
    emit finished();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const double stride = step(event->modifiers());
    switch (event->key()) {
        case Qt::Key_Right:
        case Qt::Key_Up:
            return offer(finiteNumber() + stride, stride);
        case Qt::Key_Left:
        case Qt::Key_Down:
            return offer(finiteNumber() - stride, stride);
        case Qt::Key_PageUp:
            return offer(finiteNumber() + 10 * stride, stride);
        case Qt::Key_PageDown:
            return offer(finiteNumber() - 10 * stride, stride);
        case Qt::Key_Return:
        case Qt::Key_Enter:
        case Qt::Key_F2:
            return startTyping({});
        default:
            return startsNumber(*event) ? startTyping(event->text()) : Control::keyPressEvent(event);
    }
}

void NumberField::keyReleaseEvent(QKeyEvent* event) {
    // A key that is held down makes one step in the history, as a drag does.
    if (!event->isAutoRepeat() && !dragging_) emit finished();
    event->ignore();
}

void NumberField::leaveEvent(QEvent* /*event*/) {
    // Or a digit that is meant for the scene would replace what was just dragged.
    if (isFocusedByMouse_ && hasFocus() && !lastX_) emit doneWithKeys();
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    isFocusedByMouse_ = false;
    emit finished();
    Control::focusOutEvent(event);
}

}  // namespace storm
