#pragma once

#include <QObject>
#include <QPointF>
#include <glm/vec2.hpp>

#include "scene/preset/preset.h"
#include "ui/input/flight.h"

class QKeyEvent;
class QMouseEvent;

namespace storm {

class Transport;
class Viewport;

/// Turns the mouse and the keys over a viewport into looking around, flying and shooting.
class SceneInput : public QObject {
public:
    SceneInput(const Viewport& viewport, Transport& transport)
        : viewport_(viewport), transport_(transport), flight_(transport) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool press(const QKeyEvent& event);
    void setFlying(bool flying);
    void orbit(glm::dvec2 halfHeights);
    void turn(glm::dvec2 halfHeights);
    [[nodiscard]] Camera camera() const;
    void pan(glm::dvec2 halfHeights);
    void zoom(double notches);

    const Viewport& viewport_;
    Transport& transport_;
    QPointF last_;
    /// Once a press has become a drag, it can never shoot.
    bool dragging_ = false;
    /// Whether the right button is down.
    bool isFlying_ = false;
    Flight flight_;
    /// The low view can only rise and the map only fall, so a drag either way does that. This is the way that it took.
    double verticalSense_ = 1;
    QPointF pressedAt_;
};

}  // namespace storm
