#pragma once

#include <glm/glm.hpp>

#include "scene/base/fixed_list.h"
#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// Decals on the water: the foam from splashes and fins, and the dark shapes of creatures under the surface.
struct FoamDecals {
    FoamDecals() = default;
    FoamDecals(const Frame& frame, const Frustum& frustum);

    /// Each decal is a line segment on the water, from xy to zw. Its style is a radius, an amount of foam and an amount
    /// of darkness.
    FixedList<glm::vec4, 48> strokes;
    FixedList<glm::vec3, 48> styles;
    /// The centre and the radius of a circle around each.
    FixedList<glm::vec3, 48> bounds;
};

}  // namespace storm
