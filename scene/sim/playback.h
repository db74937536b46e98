#pragma once

#include "scene/sim/crossfade.h"
#include "scene/sim/simulation.h"

namespace storm {

/// A simulation in real time, with a person at it: pausing, looking around and shooting.
class Playback {
public:
    explicit Playback(const Preset& preset);

    void setPreset(const Preset& preset);
    /// Starts another preset at `time`. The old one gives way over `seconds` of real time, or with 0, at once.
    void changeTo(const Preset& preset, double time, double seconds);
    /// Lets `elapsed` seconds of real time pass, and returns what to show. A gap far beyond the `expected` one is a
    /// stall.
    const Frame& advance(double elapsed, double expected = 0);
    void seek(double time);
    void setSpeed(double speed) { speed_ = speed; }
    [[nodiscard]] double speed() const { return speed_; }
    /// Previews a loop of this many seconds, or with 0, stops doing so.
    void setLoop(double seconds) { simulation_.setLoop(seconds); }
    /// Whether the next frame will differ even if nobody does anything.
    [[nodiscard]] bool isMoving() const { return !paused_ || crossfade_.has_value(); }

    void setPaused(bool paused) { paused_ = paused; }
    [[nodiscard]] bool isPaused() const { return paused_; }
    /// Stops the camera from circling, and softens flashes.
    void setReducedMotion(bool reduced);
    [[nodiscard]] double time() const { return simulation_.frame().clock.time; }

    /// The camera as it stands now, with the preset's orbit speed.
    [[nodiscard]] Camera camera() const;
    /// The camera that a preset needs to show the present view at the present time.
    [[nodiscard]] Camera cameraAtStart(bool circles) const;
    void orbit(double azimuth, double elevation);
    void zoom(double factor);
    /// Slides the centre of the view, in half heights of the picture.
    void pan(glm::dvec2 offset);
    void setView(CameraView view);
    void setCircling(bool circling);
    [[nodiscard]] bool isCircling() const { return circling_; }
    /// Whether the view on screen has left the preset's.
    [[nodiscard]] bool isLookingAround() const { return camera_ != preset_.camera; }
    /// Goes back to the preset's view.
    void resetCamera();

    /// Where the pointer is, in half heights from the centre of the picture.
    void setPointer(std::optional<glm::dvec2> pointer) { pointer_ = pointer; }
    [[nodiscard]] std::optional<glm::dvec2> pointer() const { return pointer_; }
    void shoot();
    [[nodiscard]] bool hasShot() const { return hasShot_; }

    /// The frame that `advance` last returned.
    [[nodiscard]] const Frame& frame() const { return shown_; }

private:
    void followCameraEdit(const Camera& before);
    Camera& takeCamera();
    void simulate();
    [[nodiscard]] std::optional<Aim> aim() const;

    Preset preset_;
    Simulation simulation_;
    std::optional<Crossfade> crossfade_;
    Frame shown_;
    FlashLimiter flashLimiter_;
    double realTime_ = 0;
    double speed_ = 1;
    bool paused_ = false;
    bool reducedMotion_ = false;
    bool hasShot_ = false;
    std::optional<glm::dvec2> pointer_;

    /// The camera as it stood at `cameraSince_`. From there it circles, if it may.
    Camera camera_;
    double cameraSince_ = 0;
    bool circling_ = true;
};

}  // namespace storm
