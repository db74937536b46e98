#pragma once

#include <QObject>

#include "scene/render/detail.h"
#include "scene/sim/playback.h"

namespace storm {

class Document;

/// The document, playing. It owns the scene's time, and the viewport and the timeline follow it.
class Transport : public QObject {
    Q_OBJECT

public:
    /// Another preset comes in over `fadeSeconds`.
    Transport(Document& document, double fadeSeconds);

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] const Frame& frame() const { return playback_.frame(); }
    [[nodiscard]] const CameraRig& rig() const { return playback_.rig(); }
    [[nodiscard]] double time() const { return playback_.time(); }
    [[nodiscard]] bool isPaused() const { return playback_.isPaused(); }
    /// That of a picture which has been opened, until the scene is edited or plays on.
    [[nodiscard]] std::optional<Quality> openedQuality() const { return openedQuality_; }

    void setPaused(bool paused);
    /// Pauses there.
    void stopAt(double time);
    void setSpeed(double speed) { playback_.setSpeed(speed); }
    void setLoop(double seconds);
    void setReducedMotion(bool reduced);

    void steer(const std::function<void(CameraRig&)>& move);
    void point(std::optional<glm::dvec2> pointer) { playback_.setPointer(pointer); }
    void shoot() { playback_.shoot(); }

    /// For whoever shows the frames: see `Playback::advance`.
    const Frame& advance(double elapsed, double expected) { return playback_.advance(elapsed, expected); }
    /// Says that this frame is going on screen. What follows it then repaints along with it, and not in between.
    void noteShown() { emit advanced(); }

signals:
    /// The next frame will differ, even if it is paused.
    void changed();
    void pausedChanged(bool paused);
    /// There is a new frame.
    void advanced();

private:
    void open(const Document& document, double fadeSeconds);
    void leaveOpenedPicture();

    Playback playback_;
    std::optional<Quality> openedQuality_;
};

}  // namespace storm
