#include "ui/input/scene_input.h"

#include <QApplication>
#include <QMouseEvent>

#include "ui/view/viewport.h"

namespace storm {
namespace {

constexpr double degreesPerHalfHeight = 70;
constexpr double zoomPerNotch = 0.9;

}  // namespace

bool SceneInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick: {
            const auto& mouse = *static_cast<QMouseEvent*>(event);
            pressedAt_ = last_ = mouse.position();
            verticalSense_ = 1;
            setFlying(mouse.buttons().testFlag(Qt::RightButton));
            if (mouse.buttons() == mouse.button()) dragging_ = false;
            return true;
        }
        case QEvent::MouseMove:
            move(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::MouseButtonRelease:
            release(*static_cast<QMouseEvent*>(event));
            return true;
        case QEvent::Wheel:
            zoom(static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0);
            return true;
        case QEvent::Leave:
            transport_.setPointer(std::nullopt);
            return false;
        case QEvent::KeyPress:
            return press(*static_cast<QKeyEvent*>(event));
        case QEvent::KeyRelease: {
            const auto& key = *static_cast<QKeyEvent*>(event);
            if (key.key() == Qt::Key_Shift) flight_.setFast(false);
            if (!key.isAutoRepeat()) flight_.release(key.key());
            return false;
        }
        case QEvent::FocusOut:
            setFlying(false);
            return false;
        default:
            return false;
    }
}

void SceneInput::move(const QMouseEvent& event) {
    if (event.buttons() == Qt::NoButton) return transport_.setPointer(viewport_.toPicture(event.position()));
    dragging_ = dragging_ || (event.position() - last_).manhattanLength() >= QApplication::startDragDistance();
    if (!dragging_) return;

    const glm::dvec2 moved = viewport_.toPicture(event.position()) - viewport_.toPicture(last_);
    last_ = event.position();
    transport_.setPointer(std::nullopt);
    if (isFlying_) return turn(moved);
    if (event.buttons().testFlag(Qt::MiddleButton) || event.modifiers().testFlag(Qt::ShiftModifier)) return pan(-moved);
    const bool isUpward = event.position().y() < pressedAt_.y();
    if (camera().view == CameraView::Low) verticalSense_ = isUpward ? -1 : 1;
    if (camera().view == CameraView::Map) verticalSense_ = isUpward ? 1 : -1;
    orbit({moved.x, verticalSense_ * moved.y});
}

void SceneInput::setFlying(bool flying) {
    isFlying_ = flying;
    if (!flying) flight_.stop();
}

Camera SceneInput::camera() const { return transport_.playback().shownRig().camera(); }

void SceneInput::release(const QMouseEvent& event) {
    setFlying(event.buttons().testFlag(Qt::RightButton));
    const bool isClick = !dragging_ && (event.position() - last_).manhattanLength() < QApplication::startDragDistance();
    transport_.setPointer(viewport_.toPicture(event.position()));
    if (isClick && event.button() == Qt::LeftButton) transport_.shoot();
}

bool SceneInput::press(const QKeyEvent& event) {
    constexpr double stride = 0.04;
    const int key = event.key();
    const auto axis = [&](int less, int more) { return (key == more ? stride : 0) - (key == less ? stride : 0); };
    const glm::dvec2 arrow = {axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Down, Qt::Key_Up)};
    const glm::dvec2 aim = {axis(Qt::Key_A, Qt::Key_D), axis(Qt::Key_S, Qt::Key_W)};
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) return false;
    flight_.setFast(key == Qt::Key_Shift || event.modifiers().testFlag(Qt::ShiftModifier));
    if (isFlying_ && flight_.press(key)) return true;
    if (arrow != glm::dvec2(0) && event.modifiers().testFlag(Qt::ShiftModifier)) {
        pan(arrow);
    } else if (arrow != glm::dvec2(0)) {
        // The arrows move a camera that circles the ship, and turn the head of someone on deck.
        orbit(isAboard(camera().view) ? arrow : -arrow);
    } else if (aim != glm::dvec2(0)) {
        const glm::dvec2 corner = viewport_.toPicture(viewport_.pictureRect().topRight());
        transport_.setPointer(
            clamp(transport_.playback().pointer().value_or(glm::dvec2(0, -0.6)) + aim, -corner, corner));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? -1 : 1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        transport_.shoot();
    } else {
        return false;
    }
    return true;
}

void SceneInput::orbit(glm::dvec2 halfHeights) {
    const glm::dvec2 turn = degreesPerHalfHeight * halfHeights;
    transport_.steer([&](CameraRig& rig) { rig.orbit(turn.x, -turn.y); });
}

void SceneInput::turn(glm::dvec2 halfHeights) {
    // A long lens turns slowly, so that the picture moves at the same pace with any.
    const glm::dvec2 angle = 0.8 * camera().fov * halfHeights;
    transport_.steer([&](CameraRig& rig) { rig.turn(angle.x, angle.y); });
}

void SceneInput::pan(glm::dvec2 halfHeights) {
    transport_.steer([&](CameraRig& rig) { rig.pan(halfHeights, transport_.frame().view); });
}

void SceneInput::zoom(double notches) {
    transport_.steer([&](CameraRig& rig) { rig.zoom(std::pow(zoomPerNotch, notches)); });
}

}  // namespace storm
