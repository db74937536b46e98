#include "scene/sim/ship_motion.h"

#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "scene/sim/sail_trim.h"

namespace storm {

glm::dmat4 Pose::matrix() const {
    const glm::dmat4 lifted = glm::translate(glm::dmat4(1), {0, heave, 0});
    return glm::rotate(glm::rotate(lifted, pitch, {0, 0, 1}), roll, {1, 0, 0});
}

Pose mix(const Pose& from, const Pose& to, double fraction) {
    return {std::lerp(from.heave, to.heave, fraction), std::lerp(from.pitch, to.pitch, fraction),
            std::lerp(from.roll, to.roll, fraction)};
}

double smoothingFactor(double rate, double dt) { return 1.0 - std::exp(-rate * dt); }

Pose restingPose(const Vessel& vessel, const Sea& sea, const Preset& preset) {
    const Ship& ship = preset.ship;
    const glm::dvec2 ahead = vessel.pitchSample;
    const glm::dvec2 toPort = vessel.rollSample;
    const auto h = sea.heights(std::array{glm::dvec2(0), ahead, -ahead, toPort, -toPort});
    const double meanHeight = (h[0] + h[1] + h[2] + h[3] + h[4]) / 5;
    return {.heave = ship.heaveScale * std::lerp(h[0], meanHeight, ship.averaging) - ship.draught,
            .pitch = ship.pitchScale * std::atan2(h[1] - h[2], 2 * length(ahead)),
            .roll = ship.rollScale * std::atan2(h[3] - h[4], 2 * length(toPort)) + heelOf(preset)};
}

bool isBowBuried(const Vessel& vessel, const Sea& sea, const Pose& pose) {
    constexpr double margin = 0.35;
    return sea.height({vessel.bowSample, 0}) > pose.heave + vessel.bowSample * std::sin(pose.pitch) + margin;
}

}  // namespace storm
