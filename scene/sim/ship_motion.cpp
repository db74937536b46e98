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

WaterAtHull waterAtHull(const Vessel& vessel, const Sea& sea) {
    const glm::dvec2 ahead = vessel.pitchSample;
    const glm::dvec2 toPort = vessel.rollSample;
    // A seek spends its time here. Two whole vectors of four points take less time than one and two single points.
    const auto h = sea.heights<8>({glm::dvec2(0), ahead, -ahead, toPort, -toPort, glm::dvec2(vessel.bowSample, 0)});
    return {h[0], h[1], h[2], h[3], h[4], h[5]};
}

Pose restingPose(const Vessel& vessel, const WaterAtHull& water, const Preset& preset) {
    const Ship& ship = preset.ship;
    const double meanHeight = (water.centre + water.ahead + water.astern + water.port + water.starboard) / 5;
    // A long hull lies across several waves, which mostly cancel.
    const double heaveScale = responseOf(vessel, ship.heaveScale) * std::min(std::sqrt(vessel.agility), 1.0);
    return {.heave = heaveScale * std::lerp(water.centre, meanHeight, ship.averaging) - ship.draught,
            .pitch = responseOf(vessel, ship.pitchScale) *
                     std::atan2(water.ahead - water.astern, 2 * length(vessel.pitchSample)),
            .roll = responseOf(vessel, ship.rollScale) *
                        std::atan2(water.port - water.starboard, 2 * length(vessel.rollSample)) +
                    vessel.windage * heelOf(preset)};
}

bool isBowBuried(const Vessel& vessel, const WaterAtHull& water, const Pose& pose, double draught) {
    const double margin = 0.35 * std::min(vessel.sprayScale, 1.0) * std::max(vessel.hull.scale.y, 1.0F);
    // Otherwise a ship that floats deep would splash all the time, even in a calm.
    const double waterline = pose.heave + std::clamp<double>(draught, 0, vessel.hull.rail(0));
    return water.bow > waterline + vessel.bowSample * std::sin(pose.pitch) + margin;
}

}  // namespace storm
