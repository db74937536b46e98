#pragma once

#include <glm/vec2.hpp>

#include "scene/params/preset.h"

namespace storm {

/// The nearest wave vector that repeats over a tile of this size, in metres along x and z.
glm::dvec2 fittedTo(glm::dvec2 k, glm::dvec2 tile);
void fitToTile(std::vector<Wave>& waves, glm::dvec2 tile);

/// A sentence on how far that moves the terms. If the sea would be another, it throws, with a width that would do.
std::string checkTile(const std::vector<Wave>& waves, glm::dvec2 tile, double time);

}  // namespace storm
