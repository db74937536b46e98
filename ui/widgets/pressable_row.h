#pragma once

#include "ui/widgets/control.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace storm {

/// A row that acts on a click or on Enter.
class PressableRow : public Control {
public:
    explicit PressableRow(const ParameterInfo& parameter) : Control(parameter) { setCursor(Qt::PointingHandCursor); }

protected:
    virtual void press() = 0;

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) press();
    }
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return press();
        Control::keyPressEvent(event);
    }
    [[nodiscard]] QRectF badge(double width) const {
        return {textRect().right() - width + 4, 4, width, height() - 8.0};
    }
};

}  // namespace storm
