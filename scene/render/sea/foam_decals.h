#pragma once

#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// Foam that splashes leave and that fins cut, and the dark shapes of bodies under the surface.
struct FoamDecals {
    FoamDecals() = default;
    FoamDecals(const Frame& frame, const Frustum& frustum);

    /// Each is a stroke from xy to zw, with a radius, an amount of foam and an amount of dark.
    FixedList<glm::vec4, 48> strokes;
    FixedList<glm::vec3, 48> styles;
    /// The centre and the radius of a circle around each.
    FixedList<glm::vec3, 48> bounds;
};

}  // namespace storm
