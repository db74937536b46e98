#pragma once

#include <glm/glm.hpp>

#include "scene/waves/sea.h"

namespace storm {

/// How much of the glow around a lamp the waves let through to the eye, from 0 to 1. It fades as a crest nears the line
/// of sight, and is gone once that covers the lamp.
double glowVisibility(const Sea& sea, glm::dvec3 eye, glm::dvec3 light);

}  // namespace storm
