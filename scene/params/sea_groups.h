#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "scene/params/color.h"
#include "scene/params/field.h"

namespace storm {

/// A key that another tool put in the file. It is written back as it came.
struct ForeignKey {
    std::string group;
    std::string key;
    std::string json;
    bool operator==(const ForeignKey&) const = default;
};

inline constexpr Range seeds = between(0, 4294967295.0).slider(0, 100);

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
    int dial = 0;
    /// Whether the dial may rewrite it. One that is not numbered by `dial` gives way to the dial's own terms.
    bool follows = false;
    std::vector<ForeignKey> foreign = {};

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
            field(&Wave::sharpness, "sharpness", "Sharpness", fraction, "Peaks the crests and flattens the troughs."),
            field(&Wave::enabled, "enabled", "Enabled", "A term that is off adds nothing to the sea."),
            field(&Wave::dial, "dial", "Dial", between(0, dialTerms),
                  "Which of the Beaufort dial's terms it began as, or 0.")
                .hidden(),
        };
    }
    bool operator==(const Wave&) const = default;
};

inline bool isInTail(const Wave& wave) { return wave.dial > spectrumTerms; }

/// Where the Beaufort dial stands. See `turnDial`.
struct Beaufort {
    double force = 9;
    double direction = 215;
    double spread = 35;
    std::uint32_t seed = 1;
    double maturity = 0;

    static constexpr auto fields() {
        return std::tuple{
            field(&Beaufort::force, "force", "Force", between(0, 12),
                  "From a mirror at 0 to a hurricane at 12. Moves the waves, foam and wind."),
            field(&Beaufort::direction, "direction", "Sea from", bearing,
                  "Turns wind and sea together: 0 is ahead, 90 is starboard."),
            field(&Beaufort::maturity, "maturity", "Maturity", fraction,
                  "From a steep young sea to a long, fully grown one.")
                .since(2),
            field(&Beaufort::spread, "spread", "Spread", degrees(0, 90),
                  "How far the main waves fan out. Short ones fan out further.")
                .more(),
            field(&Beaufort::seed, "seed", "Seed", seeds, "Another sea of the same force.").more().unkeyed(),
        };
    }
    bool operator==(const Beaufort&) const = default;
};

struct Foam {
    double start = 1.9;
    double full = 3.7;
    double opacity = 0.92;
    double trails = 0.5;
    double streaks = 0.45;
    double spray = 0.45;

    static constexpr auto fields() {
        constexpr Range level = metres(-50, 50).slider(-2, 10);
        return std::tuple{
            field(&Foam::start, "start", "Starts at", level, "Lower water has no crest foam."),
            field(&Foam::full, "full", "Full at", level, "Higher water has the most foam."),
            field(&Foam::opacity, "opacity", "Opacity", fraction, "How much of a crest the foam can cover."),
            field(&Foam::trails, "trails", "Trails", fraction, "Thinning foam that a crest leaves behind.").more(),
            field(&Foam::streaks, "streaks", "Streaks", fraction, "Lines of foam along the wind.").more(),
            field(&Foam::spray, "spray", "Spray", fraction, "Spindrift torn from the highest crests.").more(),
        };
    }
    bool operator==(const Foam&) const = default;
};

struct Water {
    Color color = {0x12303a};
    Color glow = {0x2a8a7c};
    double ripples = 1;
    double roughness = 0.38;
    double offsetAlong = 0;
    double offsetAcross = 0;
    double chop = 0;

    static constexpr auto fields() {
        return std::tuple{
            field(&Water::chop, "chop", "Chop", between(0, 2.5), "Draws the water toward the crests, which peaks them.")
                .since(2),
            field(&Water::color, "color", "Colour", "The colour of deep water."),
            field(&Water::glow, "glow", "Crest glow", "The light that shines through a crest."),
            field(&Water::ripples, "ripples", "Ripples", between(0, 2),
                  "Wavelets that shade the water without moving it."),
            field(&Water::roughness, "roughness", "Roughness", fraction, "Widens glints and dulls reflections.").more(),
            field(&Water::offsetAlong, "offsetAlong", "Drift along the wind", anyNumber("m"),
                  "How far foam has drifted downwind at time 0.")
                .hidden(),
            field(&Water::offsetAcross, "offsetAcross", "Drift across the wind", anyNumber("m"),
                  "How far foam has drifted across the wind at time 0.")
                .hidden(),
        };
    }
    bool operator==(const Water&) const = default;
};

}  // namespace storm
