// The sky in one direction: air, sun, three decks of cloud, and showers beneath them.
#define VARYING in
#include "lib/cloud_varyings.glsl"

out vec3 color;

// The sky as amounts of its four lights: air, lit cloud, sun through cloud, and flash. Colour comes in at the end.
#define Mixture vec4
const Mixture ONLY_AIR = Mixture(1.0, 0.0, 0.0, 0.0);

struct Deck {
    // Where the eye's ray meets it, in tiles of the texture.
    vec2 point;
    vec2 drift;
    // Thinner cloud than this is clear.
    float threshold;
    // From 0 for the highest, which the sun reaches, to 1 for scud in the shadow of the rest.
    float lowness;
};

// Lays a deck over the sky so far, and returns how much of that still shows.
float cover(inout Mixture sky, Deck deck, vec3 direction) {
    vec4 mass = cloudAt(deck.point + deck.drift);
    // Billows drift at another pace, so that a cloud changes as it goes. The highest deck is too far off to show them.
    vec4 billows = deck.lowness == 0.0 ? vec4(0.5, 0.0, 0.0, 0.0)
                 : cloudAt(deck.point.yx * 3.3 + deck.drift.yx * 2.0 + mass.zy * 0.012);
    float depth = mass.x + 0.3 * (billows.x - 0.5) - deck.threshold;
    vec2 thickening = mass.yz + 0.65 * billows.zy;

    // Where cloud thickens away from the eye we see its side, crisp and lit by the sky; elsewhere its ragged base.
    float side = dot(thickening, direction.xz);
    float opacity = ramp(0.0, mix(0.13, 0.035, saturate(0.5 + side)), depth);
    float through = 1.0 / square(1.0 + 9.0 * max(0.6 * depth + 0.4 * (mass.w - deck.threshold), 0.0));
    float sunward = 0.85 * side - dot(thickening, sunDirection.xz);
    float lit = saturate(0.5 * through + (0.07 + 0.17 * side + 0.14 * sunward) * (0.55 + through));

    float shade = mix(1.0, 0.24 - 0.13 * deck.lowness, weather.y);
    float reached = lit * (1.0 - 0.7 * deck.lowness * weather.y);
    Mixture cloud = Mixture(shade * (1.0 - reached), reached, through * through * (1.0 - 0.75 * deck.lowness),
                            (0.04 + lit) * (1.0 - 0.8 * deck.lowness));
    // Far decks sink into the haze.
    float nearness = min(0.3 + 0.35 * deck.lowness + 5.0 * direction.y, 1.0);
    sky = mix(sky, mix(ONLY_AIR, cloud, nearness), opacity);
    return 1.0 - opacity;
}

void main() {
    vec3 direction = normalize(vec3(ray.x, max(ray.y, 1e-4), ray.z));
    float veil = 0.6 * square(weather.x);
    Mixture sky = Mixture(1.0 - veil, veil, 0.0, 0.35);

    // The small lift bends each deck down to the horizon, as the earth's curve does.
    vec2 far = direction.xz / (direction.y + 0.17);
    vec2 near = direction.xz / (direction.y + 0.25);
    float clear = cover(sky, Deck(far * 0.2, drift[0], mix(0.82, 0.2, weather.x), 0.0), direction);
    clear *= cover(sky, Deck(near * 0.125, drift[1], mix(1.05, 0.33, weather.x) - 0.15 * direction.y, 0.55), direction);
    clear *= cover(sky, Deck(near * 0.085, drift[2], mix(1.35, 0.5, weather.x) - 0.3 * direction.y, 1.0), direction);

    // Curtains of rain, combed along the way that it falls.
    vec3 about = aboutRain(direction, rainPath.xy);
    float threads = cloudAt(about.xy * 7.0 + vec2(about.z * 0.45 - rainPath.z, 0.0)).y;
    sky *= 1.0 - 0.7 * air.a;
    sky.x += 0.42 * air.a + 0.05 * threads * weather.z * (0.4 + air.a);

    // A low ray crosses more of the fog.
    float clearness = saturate(80.0 * direction.y) * square(direction.y / (direction.y + weather.w * 11.0));
    sky = mix(ONLY_AIR, sky, clearness);
    float disc = 50.0 * saturate((dot(direction, sunDirection) - 0.99988) * 2e4)
               + 1.2 * lobe(direction, sunDirection, 350.0);
    color = mat4x3(air.rgb, litCloud, sunThrough, flashWithin) * sky + sunDisc * (disc * clear * clearness);
    // Clipping would turn the glow around the sun white.
    color /= max(max(color.r, color.g), max(color.b, 1.0));
}
