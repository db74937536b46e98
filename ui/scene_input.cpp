#include "ui/scene_input.h"

#include <QApplication>
#include <QMouseEvent>

#include "ui/viewport.h"

namespace storm {
namespace {

constexpr double degreesPerHalfHeight = 70;
constexpr double zoomPerNotch = 0.9;

}  // namespace

SceneInput::SceneInput(Viewport& viewport) : viewport_(viewport) {}

bool SceneInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick: {
            const auto& mouse = *static_cast<QMouseEvent*>(event);
            last_ = mouse.position();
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
            viewport_.control().zoom(
                std::pow(zoomPerNotch, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0));
            return true;
        case QEvent::Leave:
            viewport_.control().setPointer(std::nullopt);
            return false;
        case QEvent::KeyPress:
            return press(*static_cast<QKeyEvent*>(event));
        default:
            return false;
    }
}

void SceneInput::move(const QMouseEvent& event) {
    if (event.buttons() == Qt::NoButton) return viewport_.control().setPointer(viewport_.toPicture(event.position()));
    dragging_ = dragging_ || (event.position() - last_).manhattanLength() >= QApplication::startDragDistance();
    if (!dragging_) return;

    const glm::dvec2 moved = viewport_.toPicture(event.position()) - viewport_.toPicture(last_);
    last_ = event.position();
    Playback& playback = viewport_.control();
    playback.setPointer(std::nullopt);
    if (event.buttons().testFlag(Qt::MiddleButton) || event.modifiers().testFlag(Qt::ShiftModifier))
        return playback.pan(-moved);
    playback.orbit(degreesPerHalfHeight * moved.x, -degreesPerHalfHeight * moved.y);
}

void SceneInput::release(const QMouseEvent& event) {
    const bool isClick = !dragging_ && (event.position() - last_).manhattanLength() < QApplication::startDragDistance();
    viewport_.control().setPointer(viewport_.toPicture(event.position()));
    if (isClick && event.button() == Qt::LeftButton) viewport_.control().shoot();
}

bool SceneInput::press(const QKeyEvent& event) {
    constexpr double stride = 0.04;
    const int key = event.key();
    const auto axis = [&](int less, int more) { return (key == more ? stride : 0) - (key == less ? stride : 0); };
    const glm::dvec2 arrow = {axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Down, Qt::Key_Up)};
    const glm::dvec2 aim = {axis(Qt::Key_A, Qt::Key_D), axis(Qt::Key_S, Qt::Key_W)};
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) return false;
    Playback& playback = viewport_.control();
    if (arrow != glm::dvec2(0) && event.modifiers().testFlag(Qt::ShiftModifier)) {
        playback.pan(arrow);
    } else if (arrow != glm::dvec2(0)) {
        // The arrows move a camera that circles the ship, and turn the head of someone on deck.
        const glm::dvec2 turn = arrow * (playback.camera().view == CameraView::Deck ? -1.0 : 1.0);
        playback.orbit(-degreesPerHalfHeight * turn.x, degreesPerHalfHeight * turn.y);
    } else if (aim != glm::dvec2(0)) {
        const glm::dvec2 corner = viewport_.toPicture(viewport_.pictureRect().topRight());
        playback.setPointer(clamp(playback.pointer().value_or(glm::dvec2(0, -0.6)) + aim, -corner, corner));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        playback.zoom(key == Qt::Key_Minus ? 1 / zoomPerNotch : zoomPerNotch);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        playback.shoot();
    } else {
        return false;
    }
    return true;
}

}  // namespace storm
