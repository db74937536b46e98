#include "scene/sim/ship_motion.h"

#include <array>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "scene/sim/sail_trim.h"

namespace storm {

namespace {

/// A small boat has little freeboard, so a scale is brought nearer to 1 for it. 0 stays 0.
double responseOf(const Vessel& vessel, double scale) {
    return vessel.agility > 1 ? std::pow(scale, 1 / vessel.agility) : scale;
}

}  // namespace

glm::dmat4 Pose::matrix() const {
    const glm::dmat4 lifted = glm::translate(glm::dmat4(1), {0, heave, 0});
    return glm::rotate(glm::rotate(lifted, pitch, {0, 0, 1}), roll, {1, 0, 0});
}

Pose mix(const Pose& from, const Pose& to, double fraction) {
    return {std::lerp(from.heave, to.heave, fraction), std::lerp(from.pitch, to.pitch, fraction),
            std::lerp(from.roll, to.roll, fraction)};
}

double smoothingFactor(double rate, double dt) { return 1.0 - std::exp(-rate * dt); }

double followingRate(const Vessel& vessel, double smoothingRate) {
    // A ship's natural periods grow with the root of its length. A small boat must be quicker still, or it would sink
    // into each rising wave.
    return smoothingRate * std::max(vessel.agility, std::sqrt(vessel.agility));
}

Pose restingPose(const Vessel& vessel, const Sea& sea, const Preset& preset) {
    const Ship& ship = preset.ship;
    const glm::dvec2 ahead = vessel.pitchSample;
    const glm::dvec2 toPort = vessel.rollSample;
    const auto h = sea.heights(std::array{glm::dvec2(0), ahead, -ahead, toPort, -toPort});
    const double meanHeight = (h[0] + h[1] + h[2] + h[3] + h[4]) / 5;
    // A long hull lies across several waves, which mostly cancel.
    const double heaveScale = responseOf(vessel, ship.heaveScale) * std::min(std::sqrt(vessel.agility), 1.0);
    return {.heave = heaveScale * std::lerp(h[0], meanHeight, ship.averaging) - ship.draught,
            .pitch = responseOf(vessel, ship.pitchScale) * std::atan2(h[1] - h[2], 2 * length(ahead)),
            .roll = responseOf(vessel, ship.rollScale) * std::atan2(h[3] - h[4], 2 * length(toPort)) +
                    vessel.windage * heelOf(preset)};
}

bool isBowBuried(const Vessel& vessel, const Sea& sea, const Pose& pose, double draught) {
    const double margin = 0.35 * std::min(vessel.sprayScale, 1.0) * std::max(vessel.hull.scale.y, 1.0F);
    // Otherwise a ship that floats deep would splash all the time, even in a calm.
    const double waterline = pose.heave + std::clamp<double>(draught, 0, vessel.hull.rail(0));
    return sea.height({vessel.bowSample, 0}) > waterline + vessel.bowSample * std::sin(pose.pitch) + margin;
}

}  // namespace storm
