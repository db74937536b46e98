#pragma once

#include <glm/glm.hpp>

#include "scene/assets/ship/ship_model.h"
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

/// Her ropes: those that stand, and those that work the sails.
std::vector<Stroke> strokesOf(std::span<const Rope> standing, std::span<const Rope> running);

void strokeLightning(Strokes& strokes, const Frame& frame);
/// The trails of bolts, and the sparks of hits.
void strokeVolley(Strokes& strokes, const Frame& frame);
/// The drops that splashes throw and that creatures shed, where they are large enough to see. Their colour is white.
void strokeDrops(Strokes& strokes, const Frame& frame, double pixelAngle);
/// The squares of the map view, which are fixed to the deck.
void strokeGrid(Strokes& strokes, const Frame& frame);
void strokeReticle(Strokes& strokes, const Frame& frame);

}  // namespace storm
