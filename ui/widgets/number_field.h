#pragma once

#include "ui/widgets/control.h"

class QKeyEvent;
class QLineEdit;

namespace storm {

/// Reads a typed number, with a point or a comma, in any locale. A trailing unit is ignored.
std::optional<double> parseTyped(QString text, const ParameterInfo& parameter);

/// Whether a key can be the first of a typed number.
bool startsNumber(const QKeyEvent& event);

/// The one control for numbers: drag to change, with Shift for fine steps, or click to type.
class NumberField : public Control {
    Q_OBJECT

public:
    explicit NumberField(const ParameterInfo& parameter);

    /// The value as it is painted, rounded and with its unit.
    [[nodiscard]] QString text() const;

protected:
    void refresh() override { setAccessibleDescription(whyUnused().isEmpty() ? text() : whyUnused()); }
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] double number() const;
    /// The value to step from: an infinite one counts as the slider's end.
    [[nodiscard]] double finiteNumber() const;
    [[nodiscard]] double step(Qt::KeyboardModifiers modifiers) const;
    void offer(double number, double step);
    void startTyping(const QString& text);
    /// Returns false if the text is refused.
    bool acceptTyped();

    QLineEdit* editor_;
    std::optional<double> lastX_;
    bool dragging_ = false;
    bool isFocusedByMouse_ = false;
    double dragged_ = 0;
    double grabbed_ = 0;
};

}  // namespace storm
