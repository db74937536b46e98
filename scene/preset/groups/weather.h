#pragma once

#include <cstdint>
#include <tuple>

#include "scene/base/color.h"
#include "scene/base/field.h"

namespace storm {

struct Wind {
    double speed = 20;
    double direction = 215;
    double offset = 0;

    static constexpr auto fields() {
        return std::tuple{
            field(&Wind::speed, "speed", "Speed", between(0, 60, "m/s").slider(0, 40),
                  "Drives clouds, rain, spray, sails and flag."),
            field(&Wind::direction, "direction", "Blows from", bearing,
                  "Where the wind comes from: 0 is ahead, 90 is starboard."),
            field(&Wind::offset, "offset", "Wind run", anyNumber("m"), "How far the air has moved at time 0.").hidden(),
        };
    }
    bool operator==(const Wind&) const = default;
};

struct Rain {
    int count = 800;
    double speed = 18;
    double offset = 0;

    static constexpr auto fields() {
        return std::tuple{
            field(&Rain::count, "count", "Drops", between(0, 200000).slider(0, 12000),
                  "Streaks around the camera. More also thickens distant showers."),
            field(&Rain::speed, "speed", "Speed", between(1, 60, "m/s").slider(1, 40), "How fast the drops fall."),
            field(&Rain::offset, "offset", "Fall", anyNumber("m"), "How far the rain has fallen at time 0.").hidden(),
        };
    }
    bool operator==(const Rain&) const = default;
};

struct Lightning {
    double perMinute = 6;
    double brightness = 1;
    Color color = {0xbccbff};

    static constexpr auto fields() {
        return std::tuple{
            field(&Lightning::perMinute, "perMinute", "Strikes", between(0, 60, "/min"),
                  "Strikes in a minute of scene time."),
            field(&Lightning::brightness, "brightness", "Brightness", between(0, 4).slider(0, 2),
                  "How strongly a flash lights the scene."),
            field(&Lightning::color, "color", "Colour", "The colour of the flash."),
        };
    }
    bool operator==(const Lightning&) const = default;
};

struct Sun {
    double azimuth = 222;
    double elevation = 13;
    double strength = 1.2;
    Color color = {0xfff3df};
    bool moon = false;

    static constexpr auto fields() {
        return std::tuple{
            field(&Sun::azimuth, "azimuth", "Bearing", bearing,
                  "Where the sun or moon stands: 0 is ahead, 90 is starboard."),
            field(&Sun::elevation, "elevation", "Elevation", degrees(0, 90).slider(0, 60),
                  "Its height above the horizon."),
            field(&Sun::strength, "strength", "Strength", between(0, 10).slider(0, 4), "How much light it gives."),
            field(&Sun::color, "color", "Colour", "The colour of its light."),
            field(&Sun::moon, "moon", "Moon", "Gives it the face of the moon.").since(2),
        };
    }
    bool operator==(const Sun&) const = default;
};

struct Sky {
    Color color = {0x3e4b5a};
    double cloudCover = 0.84;
    double cloudDarkness = 0.92;
    double cloudKind = 0.7;
    double cloudHeight = 450;
    double stars = 0;
    double scud = 0;
    std::uint32_t seed = 0;
    double turn = 0;
    double offsetAlong = 0;
    double offsetAcross = 0;

    static constexpr auto fields() {
        return std::tuple{
            field(&Sky::color, "color", "Colour", "The sky overhead, behind the clouds."),
            field(&Sky::cloudCover, "cloudCover", "Cloud cover", unitRange, "From a clear sky to a closed one."),
            field(&Sky::cloudDarkness, "cloudDarkness", "Cloud darkness", unitRange,
                  "How black the thickest cloud is."),
            field(&Sky::cloudKind, "cloudKind", "Towering clouds", unitRange,
                  "From the flat heaps of fair weather to the towering wall of a storm.")
                .since(2),
            field(&Sky::cloudHeight, "cloudHeight", "Cloud height", metres(150, 3000).slider(150, 1500),
                  "The height of their base.")
                .since(2),
            field(&Sky::scud, "scud", "Low, ragged cloud", unitRange,
                  "Torn shreds of cloud that race along under the others.")
                .since(3),
            field(&Sky::seed, "seed", "Cloud pattern", seeds,
                  "Each number gives other clouds, and changes nothing else.")
                .since(3)
                .unkeyed(),
            field(&Sky::turn, "turn", "Turn the clouds", bearing, "Turns the whole pattern of clouds about the ship.")
                .since(3)
                .unkeyed(),
            field(&Sky::stars, "stars", "Stars", unitRange, "How brightly they show between the clouds.").since(2),
            field(&Sky::offsetAlong, "offsetAlong", "Cloud drift along", anyNumber("m"),
                  "How far the clouds have moved along their pattern at time 0, besides the wind's run.")
                .hidden()
                .since(3),
            field(&Sky::offsetAcross, "offsetAcross", "Cloud drift across", anyNumber("m"),
                  "How far the clouds have moved across their pattern at time 0.")
                .hidden()
                .since(3),
        };
    }
    bool operator==(const Sky&) const = default;
};

struct Fog {
    double visibility = 1500;
    Color color = {0x56646f};
    double spray = 0;

    static constexpr auto fields() {
        return std::tuple{
            field(&Fog::visibility, "visibility", "Visibility", metres(30, 20000).slider(30, 6000),
                  "The distance at which fog hides 95% of a thing."),
            field(&Fog::color, "color", "Colour", "The colour of fog and of the horizon."),
            field(&Fog::spray, "spray", "Blown spray", unitRange,
                  "A white haze that lies on the sea, and takes the horizon.")
                .since(3),
        };
    }
    bool operator==(const Fog&) const = default;
};

}  // namespace storm
