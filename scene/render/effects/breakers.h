#pragma once

#include <glm/glm.hpp>

#include "scene/base/fixed_list.h"
#include "scene/base/random.h"
#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// A point of the water on which a breaker tumbles now.
struct TumblingPoint {
    /// Its cell in a grid of rest points, which seeds what stands on it.
    glm::ivec2 cell = {};
    glm::dvec3 position = {};
    /// The side of its cell, in metres.
    double size = 0;
    /// From 0 to 1. It fades out with distance.
    double strength = 0;
};
using TumblingPoints = FixedList<TumblingPoint, 1024>;

/// Its first two draws place the point in its cell.
Random randomOfCell(const Frame& frame, glm::ivec2 cell);

/// Those near enough to the eye to have an outline. They lie where the sea's shader draws the thick foam.
void findTumblingPoints(TumblingPoints& points, const Frame& frame, const Frustum& frustum);

}  // namespace storm
