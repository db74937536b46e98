#pragma once

#include <glm/glm.hpp>

#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// One sprite of water in the air.
struct Puff {
    glm::vec3 centre = {};
    float radius = 0;
    /// How far its motion draws it out.
    glm::vec3 smear = {};
    /// Turns its texture, in radians.
    float turn = 0;
    /// The opacities of its droplets and of its mist, and how whole its froth still is.
    glm::vec3 opacities = {};
    /// The height and the slope of the water below, which it fades into.
    glm::vec3 water = {};
};
using Puffs = FixedList<Puff, 2048>;

/// The spindrift and splashes that can be seen. Each follows from the time alone.
void throwSpray(Puffs& puffs, const Frame& frame, const Frustum& frustum);

}  // namespace storm
