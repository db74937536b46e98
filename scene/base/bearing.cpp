#include "scene/base/bearing.h"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace storm {

glm::dvec2 towardBearing(double degrees) {
    const double angle = glm::radians(std::fmod(degrees, 360.0));
    return {std::cos(angle), std::sin(angle)};
}

double wrappedBearing(double degrees) { return std::fmod(std::fmod(degrees, 360) + 360, 360); }

glm::dvec3 towardSky(double azimuth, double elevation) {
    const glm::dvec2 horizontal = towardBearing(azimuth) * std::cos(glm::radians(elevation));
    return {horizontal.x, std::sin(glm::radians(elevation)), horizontal.y};
}

}  // namespace storm
