#pragma once

#include <functional>
#include <glm/vec2.hpp>

#include "scene/waves/wave.h"

namespace storm {

/// The nearest wave vector that repeats over a tile of this size, in metres along x and z.
glm::dvec2 fittedTo(glm::dvec2 k, glm::dvec2 tile);
void fitToTile(std::vector<Wave>& waves, glm::dvec2 tile);

/// A sentence on how far that moves the terms of the worst of `count` seas. If any of them would be another sea, it
/// throws, with a width that would do for all.
std::string checkTile(int count, const std::function<std::vector<Wave>(int)>& termsOf, glm::dvec2 tile, double time);

}  // namespace storm
