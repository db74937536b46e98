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
