#pragma once

#include <QWidget>
#include <tuple>

#include "scene/base/clock.h"
#include "scene/sim/sea_stats.h"

namespace storm {

class Document;
class Transport;

/// The ruler of the scene's time, with the playhead, the in and out points, strikes and leaps. Drag to scrub.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, Transport& transport);

    /// Pauses on the next key, cue or event, or with -1 on the last one.
    void jump(int way);
    /// Pauses, and moves by this many seconds.
    void step(double seconds);
    /// Sets the in point, or the out point, as a step that goes on until the document's edit is finished.
    void movePoint(bool isOut, double time);

    [[nodiscard]] double toX(double time) const;
    [[nodiscard]] double toTime(double x) const;
    /// The nearest round time that the zoom lets a hand reach.
    [[nodiscard]] double snapped(double time) const;
    /// Zooms about the pointer, or with Shift, scrolls.
    void turnWheel(const QWheelEvent& event);
    /// Shows all of the animation, or else a minute.
    void fit();
    /// The same, if its end is out of sight.
    void reveal();

    [[nodiscard]] QSize sizeHint() const override { return {120, fontMetrics().height() + 10}; }

signals:
    /// Another range of time is in sight.
    void rangeChanged();
    void playheadMoved();
    void presetDropped(const QString& nameOrPath, double time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override { turnWheel(*event); }
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void follow();
    void showRange(double start, double span);
    void paintTicks(QPainter& painter) const;

    /// What decides the events in sight.
    using EventQuery = std::tuple<double, double, Loop, std::uint32_t, double, int, const void*>;

    Document& document_;
    Transport& transport_;
    double start_ = 0;
    double span_ = 60;

    double followed_ = -1;
    EventQuery sights_;
    std::vector<Event> events_;
    /// While scrubbing: whether it was paused before. While dragging a point: whether it is the out point.
    std::optional<bool> wasPaused_;
    std::optional<bool> heldPoint_;
    /// Where a preset that is being dragged would land.
    std::optional<double> landing_;
};

/// Lets presets be dropped on a widget that lies in line with the timeline. Returns whether it took the event.
bool takeDrop(Timeline& timeline, QEvent& event, std::optional<double>& landing);

}  // namespace storm
