#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "scene/base/color.h"
#include "scene/base/field.h"
#include "scene/waves/beaufort.h"
#include "scene/waves/wave.h"

namespace storm {

struct Foam {
    double start = 1.9;
    double full = 3.7;
    double opacity = 0.92;
    double trails = 0.5;
    double streaks = 0.45;
    double spray = 0.45;
    double breakers = 0;

    static constexpr auto fields() {
        constexpr Range level = metres(-50, 50).slider(-2, 10);
        return std::tuple{
            field(&Foam::start, "start", "Starts at", level, "Lower water has no crest foam."),
            field(&Foam::full, "full", "Full at", level, "Higher water has the most foam."),
            field(&Foam::opacity, "opacity", "Opacity", unitRange, "How much of a crest the foam can cover."),
            field(&Foam::breakers, "breakers", "Breakers", unitRange,
                  "How many of the crests that reach full foam collapse into thick white water.")
                .since(3),
            field(&Foam::trails, "trails", "Trails", unitRange, "Thinning foam that a crest leaves behind."),
            field(&Foam::streaks, "streaks", "Streaks", unitRange, "Lines of foam along the wind."),
            field(&Foam::spray, "spray", "Spray", unitRange, "Spindrift torn from the highest crests."),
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
            field(&Water::roughness, "roughness", "Roughness", unitRange, "Widens glints and dulls reflections."),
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
