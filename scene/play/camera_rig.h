#pragma once

#include <optional>

#include "scene/sim/camera.h"

namespace storm {

/// The camera in a person's hands. It starts as the preset's, and can be moved without changing that.
class CameraRig {
public:
    explicit CameraRig(const Camera& preset, const Vessel& vessel = galleon())
        : vessel_(&vessel), preset_(preset), camera_(preset) {}

    void setClock(const Clock& clock) { clock_ = clock; }
    /// Takes an edit of the preset's camera. Only what was edited changes.
    void follow(const Camera& preset);
    /// Takes the preset's camera as its keys move it, unless the view has left it.
    void track(const Camera& preset);
    /// Takes another preset's camera.
    void restart(const Camera& preset);

    /// The camera as it stands now, with the preset's orbit speed.
    [[nodiscard]] Camera camera() const;
    /// The camera that shows the present view at the present time, as it stands at time 0. With `circles`, it goes on
    /// from there at the preset's orbit speed.
    [[nodiscard]] Camera cameraAtStart(bool circles) const;
    /// Whether the view has left the preset's.
    [[nodiscard]] bool isLookingAround() const { return camera_ != preset_; }
    [[nodiscard]] bool isCircling() const { return circling_; }

    /// Takes a view that `cameraAtStart` gave.
    void lookFrom(const Camera& view);

    /// A clear rise from the low view, or a clear fall from the map, leaves it for the orbit view.
    void orbit(double azimuth, double elevation);
    void zoom(double factor);
    /// Slides the centre of `view`, in half heights of the picture.
    void pan(glm::dvec2 offset, const Viewpoint& view);
    /// Turns the view about its own eye, by degrees to the right and up.
    void turn(double right, double up);
    /// Moves the eye by metres to its right, straight up, and along its sight. That leaves any view for the orbit view.
    void fly(glm::dvec3 step);
    void setView(CameraView view);
    void setCircling(bool circling);
    /// Keeps it from circling unless it is asked to.
    void setReducedMotion(bool reduced);
    /// Goes back to the preset's view.
    void reset() { restart(preset_); }

private:
    const Vessel* vessel_;
    Camera preset_;
    /// The camera as it stood when its circling had come this many degrees. From there it circles, if it may.
    Camera camera_;
    double circled_ = 0;
    /// The view that was left for the deck or the map, to come back to.
    std::optional<Camera> left_;
    /// How far the low view or the map has been pulled out of its place.
    double lift_ = 0;
    Clock clock_;
    bool circling_ = true;
    bool reducedMotion_ = false;
};

}  // namespace storm
