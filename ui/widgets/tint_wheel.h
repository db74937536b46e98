#pragma once

#include "ui/widgets/control.h"

namespace storm {

/// A tint as a place on a wheel of hues, with neutral grey at its centre. A double click goes back there.
class TintWheel : public Control {
public:
    TintWheel(const ParameterInfo& parameter, QString caption);
    [[nodiscard]] QSize sizeHint() const override { return QSize(4, 6) * fontMetrics().height(); }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { emit finished(); }
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF disc() const;

    QString caption_;
};

}  // namespace storm
