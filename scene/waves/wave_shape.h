#pragma once

#include <array>
#include <span>
#include <vector>

#include "scene/waves/wave.h"

// Terms by their height, length, direction and period. Setters keep every number within its declared range.
namespace storm {

inline constexpr Range wavelengths = metres(1, 5000).slider(1, 400);

/// Infinite for a term without direction.
double wavelengthOf(const Wave& wave);
/// Infinite for a term without motion.
double periodOf(const Wave& wave);
/// Where its crests come from, in degrees from the bow toward starboard.
double directionOf(const Wave& wave);

void setWavelength(Wave& wave, double wavelength);
void setPeriod(Wave& wave, double period);
void setDirection(Wave& wave, double direction);
/// Changes the length, and the period with its square root, as in deep water. A shorter term always gets a shorter
/// period.
void setWavelengthAndPeriod(Wave& wave, double wavelength);

double deepWaterPeriod(double wavelength);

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

SeaState stateOf(std::span<const Wave> waves, std::span<const std::size_t> terms);

/// What the controls for all waves have done to the whole sea. The dial applies it to every term that it writes.
struct Together {
    static constexpr Range factors = between(1e-6, 1e6);

    /// Factors.
    double height = 1;
    double length = 1;
    double period = 1;
    /// Added, in degrees.
    double turn = 0;
    /// Added.
    double sharpness = 0;

    /// The term after these changes, with every number within its declared range.
    [[nodiscard]] Wave of(Wave wave) const;

    bool operator==(const Together&) const = default;
};

/// Whether two terms are the same but for their phases, within the rounding of a saved file.
bool haveOneShape(const Wave& a, const Wave& b);
/// The numbers that decide what a term adds to the height.
inline std::array<double, 6> numbersOf(const Wave& wave) {
    return {wave.amplitude, wave.kx, wave.kz, wave.omega, wave.phase, wave.sharpness};
}

/// The period of the term with the most energy for its part of the frequencies, or 0 if nothing moves.
double peakPeriod(std::span<const Wave> waves);

}  // namespace storm
