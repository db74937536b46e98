#pragma once

#include <span>
#include <vector>

#include "scene/params/preset.h"

// Terms as a sailor would describe them. Setters keep every number within its declared range.
namespace storm {

/// Infinite for a term without direction.
double wavelengthOf(const Wave& wave);
/// Infinite for a term without motion.
double periodOf(const Wave& wave);
/// Where its crests come from, in degrees from the bow toward starboard.
double directionOf(const Wave& wave);

void setWavelength(Wave& wave, double wavelength);
void setPeriod(Wave& wave, double period);
void setDirection(Wave& wave, double direction);

double deepWaterPeriod(double wavelength);
double deepWaterWavelength(double period);

/// A long swell from a bearing: a few terms that are nearly alike, so that its crests come in sets.
std::vector<Wave> swellFrom(double direction);

/// What the master controls show for a set of terms. Apart from the height, they are means weighted by energy.
struct SeaState {
    double height = 0;
    double wavelength = 0;
    double speed = 0;
    double direction = 0;
    double sharpness = 0;
};

SeaState stateOf(const Preset& preset, std::span<const std::size_t> terms);

/// Whether two terms are the same but for their phases, within the rounding of a saved file.
bool haveOneShape(const Wave& a, const Wave& b);
/// The numbers that decide what a term adds to the height.
inline std::array<double, 6> numbersOf(const Wave& wave) {
    return {wave.amplitude, wave.kx, wave.kz, wave.omega, wave.phase, wave.sharpness};
}

/// The period of the term with the most energy for its share of the frequencies, or 0 if nothing moves.
double peakPeriod(std::span<const Wave> waves);

}  // namespace storm
