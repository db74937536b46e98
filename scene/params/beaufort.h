#pragma once

#include <cmath>
#include <optional>
#include <span>

#include "scene/params/constants.h"
#include "scene/params/parameter.h"
#include "scene/params/preset.h"
#include "scene/params/rounding.h"

namespace storm {

/// What one term adds to the variance of the height.
constexpr double waveVariance(double amplitude, double sharpness) {
    return amplitude * amplitude / 2 * (1 + sharpness * sharpness / 16);
}

/// The significant height of the terms that are switched on, in metres.
double significantHeight(std::span<const Wave> waves);

/// The terms that the dial makes at one setting. In a preset of format 1 they have no tail.
std::vector<Wave> spectrum(const Beaufort& dial, bool withTail = true);

/// The significant height that the scale gives to a force.
double heightOfForce(double force);

/// Terms that stay as they are while the dial is keyed, and that reach up to the `widest` force, maturity and spread.
std::vector<Wave> termBank(const Beaufort& widest);
/// Shares out the energy of one setting among them.
void tuneBank(std::span<Wave> bank, const Beaufort& widest, const Beaufort& dial);

/// The sharpness of the main terms.
double sharpnessOfForce(double force);

/// A parameter that can follow the dial.
struct Follower {
    const Parameter<Preset>* parameter;
    /// What the dial gives it. A foam level grows with the height that Together has given the sea.
    double (*valueAt)(const Beaufort& dial, const Together& together);
};
std::span<const Follower> followers();
/// Its place in `followers()`, if it has one.
std::optional<std::size_t> followerIndex(const ParameterInfo& parameter);

}  // namespace storm
