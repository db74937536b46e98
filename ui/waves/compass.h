#pragma once

#include <QWidget>

#include "ui/waves/term_selection.h"

namespace storm {

/// The terms from above, with the bow at the top. Each is a dot on the side that it comes from: further out for a
/// longer wave, and larger for a higher one. Click a dot to select it, and drag it to turn it.
class Compass : public QWidget {
    Q_OBJECT

public:
    explicit Compass(TermSelection& selection);
    [[nodiscard]] QPointF placeOf(const Wave& wave) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QPointF placeAt(double direction, double reach) const;
    [[nodiscard]] double bearingOf(QPointF position) const;

    TermSelection& selection_;
    std::optional<double> grabbedAt_;
};

}  // namespace storm
