#include "scene/sim/ship_motion.h"

#include <glm/gtc/matrix_transform.hpp>

#include "scene/sim/sail_trim.h"

namespace storm {

glm::dmat4 Pose::matrix() const {
    const glm::dmat4 lifted = glm::translate(glm::dmat4(1), {0, heave, 0});
    return glm::rotate(glm::rotate(lifted, pitch, {0, 0, 1}), roll, {1, 0, 0});
}

Pose mix(const Pose& from, const Pose& to, double share) {
    return {std::lerp(from.heave, to.heave, share), std::lerp(from.pitch, to.pitch, share),
            std::lerp(from.roll, to.roll, share)};
}

double easing(double rate, double dt) { return 1.0 - std::exp(-rate * dt); }

Pose restingPose(const Sea& sea, const Preset& preset) {
    const Ship& ship = preset.ship;
    using plan::pitchSounding, plan::rollSounding;
    const auto h = sea.heights(std::array{glm::dvec2(0), pitchSounding, -pitchSounding, rollSounding, -rollSounding});
    return {.heave = ship.heaveScale * h[0],
            .pitch = ship.pitchScale * std::atan2(h[1] - h[2], 2 * length(pitchSounding)),
            .roll = ship.rollScale * std::atan2(h[3] - h[4], 2 * length(rollSounding)) + heelOf(preset)};
}

bool isBowBuried(const Sea& sea, const Pose& pose) {
    constexpr double margin = 0.35;
    return sea.height({plan::cutwater, 0}) > pose.heave + plan::cutwater * std::sin(pose.pitch) + margin;
}

}  // namespace storm
