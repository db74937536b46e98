#pragma once

#include <QWidget>

#include "scene/sim/survey.h"

namespace storm {

class Transport;

/// A page of the scene's time, with the playhead, strikes and leaps on it. Drag to scrub.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Transport& transport);

    /// Pauses on the next event, or with -1 on the last one.
    void jump(int way);
    /// Pauses, and moves by this many seconds.
    void step(double seconds);
    [[nodiscard]] QSize sizeHint() const override { return {120, fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    [[nodiscard]] double toX(double time) const;

    /// What decides the events on the page.
    using Key = std::tuple<double, double, std::uint32_t, double, int>;

    Transport& transport_;
    double pageStart_ = 0;
    Key key_ = {-1, 0, 0, 0, 0};
    std::vector<Event> events_;
    /// While scrubbing: whether it was paused before.
    std::optional<bool> wasPaused_;
};

}  // namespace storm
