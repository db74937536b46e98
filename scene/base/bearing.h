#pragma once

#include <glm/vec2.hpp>

namespace storm {

/// The level unit vector (x, z) toward a bearing, which is in degrees from the bow toward starboard.
glm::dvec2 towardBearing(double degrees);

/// The same bearing from 0 up to 360.
double wrappedBearing(double degrees);

}  // namespace storm
