#pragma once

#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "scene/assets/ship/ship_model.h"
#include "scene/base/fixed_list.h"
#include "scene/sim/frame.h"

namespace storm {

/// A straight line with a thickness.
struct Stroke {
    glm::vec3 from = {};
    glm::vec3 to = {};
    float radius = 0;
    /// Linear and premultiplied: with an alpha of 0 it only adds light.
    glm::vec4 color = {};
};
using Strokes = FixedList<Stroke, 4096>;

/// The ship's ropes. Standing rigging holds the masts, and running rigging moves the sails.
std::vector<Stroke> ropeStrokes(std::span<const Rope> standing, std::span<const Rope> running);

void strokeLightning(Strokes& strokes, const Frame& frame);
/// The trails of projectiles, and the sparks of hits.
void strokeProjectiles(Strokes& strokes, const Frame& frame);
/// The white drops from splashes and creatures, where they are large enough to see.
void strokeDrops(Strokes& strokes, const Frame& frame, double pixelAngle);
/// The grid of the map view, which is fixed to the deck.
void strokeGrid(Strokes& strokes, const Frame& frame);
void strokeReticle(Strokes& strokes, const Frame& frame);

}  // namespace storm
