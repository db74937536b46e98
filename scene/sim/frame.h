#pragma once

#include "scene/sim/crossbow.h"
#include "scene/sim/lightning.h"

namespace storm {

/// Where everything is at one instant: all that the renderer needs.
struct Frame {
    const Preset* preset = nullptr;
    Clock clock;
    Sea sea;
    Pose ship;
    Viewpoint view;
    Wildlife wildlife;
    Splashes splashes;
    Flash flash;

    Volley volley;
    /// The unit vector along the crossbow.
    glm::dvec3 archerAim = {1, 0, 0};
    std::optional<Aim> reticle;

    /// While one preset gives way to another: the same sea and ship in the old weather, and how far it has gone.
    const Frame* outgoing = nullptr;
    double dissolve = 1;
};

}  // namespace storm
