#pragma once

#include <glm/glm.hpp>

#include "scene/base/fixed_list.h"
#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// One sprite of water in the air.
struct Puff {
    glm::vec3 centre = {};
    float radius = 0;
    /// The vector by which motion blur stretches it.
    glm::vec3 smear = {};
    /// The rotation of its texture, in radians.
    float turn = 0;
    /// The opacity of its droplets, the opacity of its mist, and how much of its froth is left.
    glm::vec3 opacities = {};
    /// The height and the slope of the water below, which it fades into.
    glm::vec3 water = {};
};
using Puffs = FixedList<Puff, 2048>;

/// Fills `puffs` with the visible spray from crests, splashes and sharks. The particles have no state: each is a
/// function of time.
void buildSpray(Puffs& puffs, const Frame& frame, const Frustum& frustum);

}  // namespace storm
