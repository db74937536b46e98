#pragma once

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

/// The terms that the dial makes at one setting.
std::vector<Wave> spectrum(const Beaufort& dial);

/// Sets the dial, and writes the waves, foam, ripples and wind that suit it. Terms that the user added or edited
/// stay, unless the dial never made this sea. At `time`, each term keeps its angle at the origin.
void turnDial(Preset& preset, const Beaufort& dial, double time = 0);

}  // namespace storm
