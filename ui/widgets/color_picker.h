#pragma once

#include <QFrame>

#include "scene/base/color.h"

class QLineEdit;

namespace storm {

/// A small popup with a field of shades, a strip of hues and the colour's code. Esc goes back to the first colour.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    /// Opens beside `swatch`, and deletes itself when it closes.
    ColorPicker(Color color, QWidget& swatch);

signals:
    void picked(storm::Color color);
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { emit closed(); }

private:
    [[nodiscard]] QRectF shades() const;
    [[nodiscard]] QRectF hues() const;
    void take(Color color);

    Color first_;
    float hue_ = 0;
    float saturation_ = 0;
    float value_ = 0;
    bool holdsHue_ = false;
    QLineEdit* code_;
};

}  // namespace storm
