#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "scene/base/field.h"
#include "scene/base/foreign_key.h"

namespace storm {

/// The most terms that a preset has.
inline constexpr std::size_t maxWaves = 128;
/// The dial writes the terms of its spectrum, and then a tail of short ones.
inline constexpr int spectrumTerms = 24;
inline constexpr int dialTerms = 64;

/// One term of the height function.
struct Wave {
    double amplitude = 0;
    double kx = 0;
    double kz = 0;
    double omega = 0;
    double phase = 0;
    double sharpness = 0;
    bool enabled = true;
    int dialNumber = 0;
    /// Whether the dial may rewrite it. One that is not numbered gives way to the dial's own terms.
    bool follows = false;
    std::vector<ForeignKey> foreign;

    static constexpr auto fields() {
        constexpr Range wavenumber = between(-6.3, 6.3, "rad/m").slider(-0.3, 0.3);
        return std::tuple{
            field(&Wave::amplitude, "amplitude", "Amplitude", metres(0, 20).slider(0, 4),
                  "Half the height from trough to crest.")
                .required(),
            field(&Wave::kx, "kx", "kx", wavenumber, "Wavenumber along the ship.").required(),
            field(&Wave::kz, "kz", "kz", wavenumber, "Wavenumber across the ship.").required(),
            field(&Wave::omega, "omega", "ω", between(-20, 20, "rad/s").slider(-3, 3), "Angular frequency.").required(),
            field(&Wave::phase, "phase", "Phase", anyNumber("rad").slider(0, 6.283),
                  "The angle at the origin at time 0."),
            field(&Wave::sharpness, "sharpness", "Sharpness", unitRange, "Peaks the crests and flattens the troughs."),
            field(&Wave::enabled, "enabled", "Enabled", "A term that is off adds nothing to the sea."),
            field(&Wave::dialNumber, "dial", "Dial", between(0, dialTerms),
                  "Which of the Beaufort dial's terms it began as, or 0.")
                .hidden(),
        };
    }
    bool operator==(const Wave&) const = default;
};

inline bool isInTail(const Wave& wave) { return wave.dialNumber > spectrumTerms; }

/// What one term adds to the variance of the height.
constexpr double waveVariance(double amplitude, double sharpness) {
    return amplitude * amplitude / 2 * (1 + sharpness * sharpness / 16);
}

/// The significant height of the terms that are switched on, in metres.
double significantHeight(std::span<const Wave> waves);

}  // namespace storm
