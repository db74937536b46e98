#pragma once

#include <array>
#include <glm/glm.hpp>
#include <optional>

#include "scene/base/clock.h"
#include "scene/base/fixed_list.h"
#include "scene/preset/preset.h"
#include "scene/sim/camera.h"
#include "scene/sim/creatures.h"
#include "scene/sim/crossbow.h"
#include "scene/sim/lightning.h"
#include "scene/sim/phases.h"
#include "scene/sim/ship_motion.h"
#include "scene/sim/vessel.h"
#include "scene/waves/sea.h"

namespace storm {

/// A term whose crests the editor marks on the water: its wave vector, and ω·t + φ.
struct MarkedCrest {
    glm::dvec2 k = {};
    double angle = 0;
};
using MarkedCrests = FixedList<MarkedCrest, 4>;

/// Where everything is at one instant: all that the renderer needs.
struct Frame {
    /// The preset with its animation evaluated at this instant.
    const Preset* preset = nullptr;
    Clock clock;
    Drifts drifts;
    Phases phases;
    Sea sea;
    const Vessel* vessel = &galleon();
    Pose ship;
    /// The change of the ship's pose per second.
    Pose shipRate;
    /// The camera at this instant. Its orbit speed is 0 unless it orbits.
    Camera camera;
    /// The change per second that keys make to each value of `Camera::placing`, for motion blur.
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
    MarkedCrests markedCrests;

    /// During a crossfade: the same sea and ship in the old weather, and the progress from 0 to 1.
    const Frame* outgoing = nullptr;
    double dissolve = 1;

    /// Only that has a crew, a crossbow and a lantern.
    [[nodiscard]] bool showsBuiltInShip() const { return preset->ship.visible && !vessel->model; }

    /// Sets the time, and updates the phases, the sea and the creatures.
    void moveTo(double time);
    /// Sets the camera, and the view through it.
    void lookThrough(const Camera& newCamera);
};

}  // namespace storm
