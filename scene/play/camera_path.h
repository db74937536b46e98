#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "scene/preset/preset.h"
#include "scene/sim/vessel.h"

namespace storm {

/// Where a preset's camera goes, for showing it from outside.
struct CameraPath {
    struct Stop {
        double time;
        Camera camera;
        glm::dvec3 eye;
    };

    CameraPath() = default;
    CameraPath(const Preset& preset, const Vessel& vessel);

    /// A camera that shows the ship and all of this path, from one side of `shot`.
    [[nodiscard]] Camera overview(const Camera& shot, const Vessel& vessel) const;

    /// Whether the camera jumps from the sample before to this one.
    [[nodiscard]] bool cutsBefore(std::size_t sample) const;

    /// At even times from its first key to its last. Without keys, they span one turn round the ship.
    std::vector<Stop> samples;
    /// One for each time at which a key moves it.
    std::vector<Stop> keys;
};

}  // namespace storm
