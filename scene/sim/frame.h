#pragma once

#include "scene/sim/crossbow.h"
#include "scene/sim/lightning.h"
#include "scene/sim/phases.h"

namespace storm {

/// Where everything is at one instant: all that the renderer needs.
struct Frame {
    /// As it stands now, with no animation.
    const Preset* preset = nullptr;
    Clock clock;
    Drifts drifts;
    Phases phases;
    Sea sea;
    const Vessel* vessel = &galleon();
    Pose ship;
    /// How fast her pose changes, in a second.
    Pose shipRate;
    /// As it stands now. Its orbit speed is 0 unless it circles.
    Camera camera;
    /// How fast its keys move it: the numbers of `Camera::placing`, in a second.
    std::array<double, Camera::placing.size()> cameraRates = {};
    Viewpoint view;
    CreatureSchedule schedule;
    Wildlife wildlife;
    Splashes splashes;
    Flash flash;

    Projectiles projectiles;
    /// The unit vector along the crossbow.
    glm::dvec3 archerAim = {1, 0, 0};
    std::optional<Aim> reticle;

    /// While one preset gives way to another: the same sea and ship in the old weather, and how far it has gone.
    const Frame* outgoing = nullptr;
    double dissolve = 1;

    /// Sets all that follows from the preset, the clock and the ship's pose.
    void moveTo(double time);
    /// Sets the camera, and the view through it.
    void lookThrough(const Camera& lens);
};

}  // namespace storm
