#pragma once

#include "ui/widgets/control.h"

namespace storm {

/// A curve with points to drag, add and remove, drawn over a histogram of what goes into it.
class CurveEditor : public Control {
    Q_OBJECT

public:
    explicit CurveEditor(const ParameterInfo& parameter);

    /// Counts of pixels, from black to white.
    void setHistogram(std::span<const int> counts);
    [[nodiscard]] const std::vector<int>& histogram() const { return histogram_; }
    [[nodiscard]] QPointF toWidget(Curve::Point point) const;
    [[nodiscard]] QSize sizeHint() const override { return {220, 190}; }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Curve& curve() const { return std::get<Curve>(value()); }
    [[nodiscard]] QRectF plot() const { return QRectF(rect()).adjusted(7, 7, -7, -7); }
    [[nodiscard]] Curve::Point fromWidget(QPointF position) const;
    [[nodiscard]] std::optional<std::size_t> pointAt(QPointF position) const;
    bool addPoint(Curve::Point point);
    void moveSelected(Curve::Point to);
    void removeSelected();

    std::vector<int> histogram_;
    std::size_t selected_ = 0;
    /// From the pointer to the point that it holds, so that taking hold does not move it.
    std::optional<QPointF> grip_;
};

}  // namespace storm
