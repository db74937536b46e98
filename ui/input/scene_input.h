#pragma once

#include <QObject>
#include <QPointF>
#include <glm/vec2.hpp>

class QKeyEvent;
class QMouseEvent;

namespace storm {

class Transport;
class Viewport;

/// Turns the mouse and the keys over a viewport into looking around and shooting.
class SceneInput : public QObject {
public:
    SceneInput(const Viewport& viewport, Transport& transport) : viewport_(viewport), transport_(transport) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool press(const QKeyEvent& event);
    void orbit(glm::dvec2 halfHeights);
    void pan(glm::dvec2 halfHeights);
    void zoom(double notches);

    const Viewport& viewport_;
    Transport& transport_;
    QPointF last_;
    /// Once a press has become a drag, it can never shoot.
    bool dragging_ = false;
};

}  // namespace storm
