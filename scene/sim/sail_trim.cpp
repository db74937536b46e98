#include "scene/sim/sail_trim.h"

#include <cmath>
#include <glm/glm.hpp>

#include "scene/base/bearing.h"
#include "scene/preset/drift.h"

namespace storm {

SailTrim sailTrimOf(const Preset& preset) {
    constexpr double maxYardDegrees = 50;
    // The direction that the wind blows toward, in degrees from the bow.
    const double downwind = std::remainder(std::fmod(preset.wind.direction, 360) - 180, 360);
    const double filled = glm::smoothstep(155.0, 115.0, std::abs(downwind));
    const double yardDegrees =
        glm::clamp(0.7 * downwind, -maxYardDegrees, maxYardDegrees) * glm::smoothstep(180.0, 145.0, std::abs(downwind));
    const double pressure = windPressure(preset);
    return {.yardAngle = static_cast<float>(glm::radians(yardDegrees)),
            .lee = static_cast<float>(glm::clamp(-2.5 * towardBearing(preset.wind.direction).y, -1.0, 1.0)),
            .fullness = static_cast<float>(std::lerp(-0.15, 0.3 + 0.8 * pressure, filled)),
            .flapping = static_cast<float>(pressure * (1 - filled)),
            .canvas = static_cast<float>(preset.ship.canvas),
            .isRigged = preset.ship.rigging};
}

double heelOf(const Preset& preset) {
    constexpr double maxHeel = 18;
    // A leaning ship catches less wind, so the heel levels off as the wind grows.
    constexpr double windAtHalfHeel = 14;
    const double squared = preset.wind.speed * preset.wind.speed;
    const double exposed = 0.45 + 0.55 * preset.ship.canvas;
    return -towardBearing(preset.wind.direction).y * preset.ship.heel * glm::radians(maxHeel) * exposed * squared /
           (squared + windAtHalfHeel * windAtHalfHeel);
}

double wetnessOf(const Preset& preset) { return 1 - std::exp(-preset.rain.count / 900.0 - 2 * preset.foam.spray); }

}  // namespace storm
