#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <tuple>

#include "scene/base/field.h"
#include "scene/base/rounding.h"

namespace storm {

/// Where the Beaufort dial stands. See `turnDial`.
struct Beaufort {
    double force = 9;
    double direction = 215;
    double spread = 35;
    std::uint32_t seed = 1;
    double maturity = 0;
    double crossing = 0;
    double drift = 0;
    double driftMinutes = 10;

    static constexpr auto fields() {
        return std::tuple{
            field(&Beaufort::force, "force", "Force", between(0, 12),
                  "From a mirror at 0 to a hurricane at 12. Moves the waves, foam and wind."),
            field(&Beaufort::drift, "drift", "Ebb and flow", between(0, 6),
                  "The force moves by itself, up to this far either way. Rain, cloud and lightning move with it.")
                .since(3)
                .unkeyed(),
            field(&Beaufort::driftMinutes, "driftMinutes", "Time of a swing", between(1, 600, "min").slider(1, 60),
                  "About how long the force takes to ebb and flow once.")
                .since(3)
                .unkeyed(),
            field(&Beaufort::direction, "direction", "Sea from", bearing,
                  "Turns wind and sea together: 0 is ahead, 90 is starboard."),
            field(&Beaufort::maturity, "maturity", "Long, rolling waves", unitRange,
                  "From a short, steep young sea at 0 to a long, fully grown one at 1.")
                .since(2),
            field(&Beaufort::spread, "spread", "Spread of directions", degrees(0, 90),
                  "How far the main waves fan out. Short ones fan out further."),
            field(&Beaufort::crossing, "crossing", "Crossing short waves", unitRange,
                  "Fans the shorter waves out further. At 1 they cross as much as on a real sea.")
                .since(3)
                .unkeyed(),
            field(&Beaufort::seed, "seed", "Wave pattern", seeds, "Each number gives other waves of the same force.")
                .unkeyed(),
        };
    }
    bool operator==(const Beaufort&) const = default;
};

/// One value for each whole force.
using ForceScale = std::array<double, 13>;

inline double readScale(const ForceScale& scale, double force) {
    const std::size_t below = std::min(static_cast<std::size_t>(force), scale.size() - 2);
    return std::lerp(scale[below], scale[below + 1], force - static_cast<double>(below));
}

/// The significant height that the Beaufort scale gives to a force, in metres.
inline double heightOfForce(double force) {
    return rounded(readScale({0, 0.1, 0.2, 0.6, 1, 2, 3, 4, 5.5, 7, 9, 11.5, 14}, force));
}

/// How strong the ripples are at a force, as `water.ripples` counts them.
inline double ripplesOfForce(double force) {
    return rounded(readScale({0, 0.14, 0.28, 0.42, 0.55, 0.68, 0.8, 0.9, 1, 1.05, 1.1, 1.15, 1.2}, force));
}

}  // namespace storm
