#pragma once

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace storm {

class Viewport;

/// Turns the mouse and the keys over a viewport into looking around and shooting.
class SceneInput : public QObject {
public:
    explicit SceneInput(Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool press(const QKeyEvent& event);

    Viewport& viewport_;
    QPointF last_;
    /// Once a press has become a drag, it can never shoot.
    bool dragging_ = false;
};

}  // namespace storm
