#pragma once

#include <glm/glm.hpp>

namespace storm {

/// The level unit vector (x, z) toward a bearing, which is in degrees from the bow toward starboard.
glm::dvec2 towardBearing(double degrees);

/// The same bearing from 0 up to 360.
double wrappedBearing(double degrees);

/// The unit vector toward a bearing and an elevation, in degrees.
glm::dvec3 towardSky(double azimuth, double elevation);

}  // namespace storm
