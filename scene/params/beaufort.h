#pragma once

#include <cmath>
#include <span>

#include "scene/params/constants.h"
#include "scene/params/preset.h"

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

/// The lowest force at which its terms are this sharp.
double forceOfSharpness(double sharpness);

/// What goes with a force.
struct Climate {
    /// The significant height.
    double height = 0;
    /// The unit of the foam's levels: the standard deviation of the height, but never 0.
    double deviation = 0;
    Foam foam = {};
    Water water = {};
    Wind wind = {};
    Ship ship = {};
};
Climate climateAt(double force);

/// Keeps saved files readable.
inline double rounded(double value, double scale = 1e6) { return std::round(value * scale) / scale; }

}  // namespace storm
