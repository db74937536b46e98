// The sky in one direction: air, sun, three decks of cloud, and showers beneath them.
#define VARYING in
#include "lib/cloud_varyings.glsl"
#include "lib/sky_map.glsl"

// Thickness; how it changes along and across the wind; and thickness without its detail.
uniform sampler2D cloudTexture;

out vec3 color;

vec4 cloudAt(vec2 point) { return textureLod(cloudTexture, point, 0.0); }

// The light that all decks share in one direction.
struct Glow {
    vec3 air;
    vec3 lit;
    vec3 sun;
    vec3 flash;
};

struct Deck {
    // Where the eye's ray meets it, in tiles of the texture.
    vec2 point;
    vec2 drift;
    // Thinner cloud than this is clear.
    float threshold;
    // From 0 for the highest, which the sun reaches, to 1 for scud in the shadow of the rest.
    float lowness;
};

vec3 behindDeck(vec3 sky, Deck deck, Glow glow, vec3 direction) {
    vec4 mass = cloudAt(deck.point + deck.drift);
    // Billows drift at another pace, so that a cloud changes as it goes. The highest deck is too far off to show them.
    vec4 billows = deck.lowness == 0.0 ? vec4(0.5, 0.0, 0.0, 0.0) : cloudAt(deck.point.yx * 3.3 + deck.drift.yx * 2.0 + mass.zy * 0.012);
    float depth = mass.x + 0.26 * (billows.x - 0.5) - deck.threshold;
    vec2 thickening = mass.yz + 0.55 * billows.zy;

    // Where cloud thickens away from the eye we see its side, crisp and lit by the sky; elsewhere its ragged base.
    float side = dot(thickening, direction.xz);
    float opacity = ramp(0.0, mix(0.13, 0.035, saturate(0.5 + side)), depth);
    float core = max(0.6 * depth + 0.4 * (mass.w - deck.threshold), 0.0);
    float through = 1.0 / square(1.0 + 9.0 * core);
    float sunward = -dot(thickening, air.sunDirection.xz - 0.85 * direction.xz);
    float lit = saturate(0.5 * through + (0.07 + 0.17 * side + 0.14 * sunward) * (0.55 + through));

    vec3 shade = glow.air * mix(1.0, 0.3 - 0.14 * deck.lowness, weather.y);
    vec3 cloud = mix(shade, glow.lit, lit * (1.0 - 0.7 * deck.lowness * weather.y))
               + glow.sun * (through * through * (1.0 - 0.75 * deck.lowness))
               + glow.flash * (0.04 + lit) * (1.0 - 0.8 * deck.lowness);
    // Far decks sink into the haze.
    return mix(sky, mix(glow.air, cloud, saturate(0.3 + 0.35 * deck.lowness + 5.0 * direction.y)), opacity);
}

// Curtains of rain, combed along the way that it falls.
vec3 behindShowers(vec3 sky, Glow glow, vec3 direction) {
    vec3 fall = rainPath.xyz;
    float along = dot(direction, fall);
    vec2 around = normalize(vec2(direction.x * fall.y - direction.y * fall.x, direction.z) + 1e-6);
    float curtain = cloudAt(around * 0.33 + drift[3] + along * 0.03).x;
    float threads = cloudAt(around * 7.0 + vec2(along * 0.45 - rainPath.w, 0.0)).y;
    float shower = weather.z * ramp(0.38, 0.7, curtain) * ramp(0.34, 0.04, direction.y);
    return mix(sky, glow.air * 0.6, 0.7 * shower) + glow.air * (0.05 * threads * weather.z * (0.4 + shower));
}

vec3 skyAt(vec3 direction) {
    direction.y = max(direction.y, 0.0);
    float cover = weather.x;
    float nearSun = lobe(direction, air.sunDirection, 16.0);
    Glow glow;
    glow.air = haze(air, direction);
    glow.lit = glow.air * 1.6 + air.sunColor * (0.07 + 0.45 * nearSun);
    glow.sun = air.sunColor * nearSun * 0.7;
    glow.flash = air.flashLight * (0.012 + 1.1 * lobe(direction, air.flashDirection, 26.0));

    float disc = 50.0 * ramp(0.99988, 0.99994, dot(direction, air.sunDirection)) + 1.2 * lobe(direction, air.sunDirection, 350.0);
#ifdef SKY_MAP
    // The sea draws the sun's own glints. Those of a flash come from here.
    disc = 0.0;
    glow.flash *= 2.0;
#endif
    vec3 sky = mix(glow.air, glow.lit, 0.6 * cover * cover) + glow.flash * 0.6 + air.sunColor * disc * square(1.0 - 0.85 * cover);

    // The small lift bends each deck down to the horizon, as the earth's curve does.
    vec2 level = direction.xz;
    sky = behindDeck(sky, Deck(level * 0.2 / (direction.y + 0.17), drift[0], mix(0.82, 0.2, cover), 0.0), glow, direction);
    sky = behindDeck(sky, Deck(level * 0.125 / (direction.y + 0.26), drift[1], mix(1.05, 0.33, cover) - 0.15 * direction.y, 0.55), glow, direction);
    sky = behindDeck(sky, Deck(level * 0.085 / (direction.y + 0.24), drift[2], mix(1.35, 0.5, cover) - 0.3 * direction.y, 1.0), glow, direction);
    sky = behindShowers(sky, glow, direction);

    // A low ray crosses more of the fog.
    float clearness = ramp(0.0, 0.012, direction.y) / square(1.0 + weather.w * 11.0 / (direction.y + 1e-3));
    return mix(glow.air, sky, clearness);
}

void main() {
#ifdef SKY_MAP
    color = skyAt(skyMapDirection(place));
#else
    color = skyAt(normalize(ray));
#endif
}
