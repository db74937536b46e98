// The sky in one direction: air, sun, three decks of cloud, and showers beneath them.
#include "lib/atmosphere.glsl"
#include "lib/sky_map.glsl"

// Thickness; how it changes along and across the wind; and thickness without its detail.
uniform sampler2D thicknessMap;
// Those of the decks, and then that of the showers.
uniform vec2 drifts[4];
uniform vec2 rainWay;
uniform float rainFallen;

in vec2 place;
out vec4 color;

vec4 cloudAt(vec2 point) {
    vec4 texel = textureLod(thicknessMap, point, 0.0);
    return vec4(texel.x, 4.0 * texel.yz - 2.0, texel.w);
}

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
    float sunward = 0.85 * side - dot(thickening, toWind(scene.sunDirection.xz));
    float lit = saturate(0.5 * through + (0.07 + 0.17 * side + 0.14 * sunward) * (0.55 + through));

    float shade = mix(1.0, 0.24 - 0.13 * deck.lowness, scene.cloudDarkness);
    float reached = lit * (1.0 - 0.7 * deck.lowness * scene.cloudDarkness);
    Mixture cloud = Mixture(shade * (1.0 - reached), reached, through * through * (1.0 - 0.75 * deck.lowness),
                            (0.04 + lit) * (1.0 - 0.8 * deck.lowness));
    // Far decks sink into the haze.
    float nearness = min(0.3 + 0.35 * deck.lowness + 5.0 * direction.y, 1.0);
    sky = mix(sky, mix(ONLY_AIR, cloud, nearness), opacity);
    return 1.0 - opacity;
}

void main() {
#ifdef SKY_MAP
    vec3 ray = skyMapDirection(place);
#else
    vec2 onWindow = mix(scene.window.xy, scene.window.zw, place);
    vec3 ray = scene.forward + scene.right * onWindow.x + scene.up * onWindow.y;
#endif
    vec3 inWorld = normalize(vec3(ray.x, max(ray.y, 1e-4), ray.z));
    vec3 direction = toWind(inWorld);
    float veil = 0.6 * square(scene.cloudCover);
    Mixture sky = Mixture(1.0 - veil, veil, 0.0, 0.35);

    // The small lift bends each deck down to the horizon, as the earth's curve does.
    vec2 far = direction.xz / (direction.y + 0.17);
    vec2 near = direction.xz / (direction.y + 0.25);
    float clear = cover(sky, Deck(far * 0.2, drifts[0], mix(0.82, 0.2, scene.cloudCover), 0.0), direction);
    clear *= cover(sky, Deck(near * 0.125, drifts[1], mix(1.05, 0.33, scene.cloudCover) - 0.15 * direction.y, 0.55), direction);
    clear *= cover(sky, Deck(near * 0.085, drifts[2], mix(1.35, 0.5, scene.cloudCover) - 0.3 * direction.y, 1.0), direction);

    // Curtains of rain, combed along the way that it falls.
    vec2 around = normalize(vec2(direction.x * rainWay.y - direction.y * rainWay.x, direction.z) + 1e-6);
    float along = dot(direction.xy, rainWay);
    float curtain = cloudAt(around * 0.33 + drifts[3] + along * 0.03).w;
    float shower = scene.rainfall * ramp(0.42, 0.62, curtain) * ramp(0.34, 0.04, direction.y);
    float threads = cloudAt(around * 7.0 + vec2(along * 0.45 - rainFallen, 0.0)).y;
    sky *= 1.0 - 0.7 * shower;
    sky.x += 0.42 * shower + 0.05 * threads * scene.rainfall * (0.4 + shower);

    // A low ray crosses more of the fog.
    float clearness = saturate(80.0 * direction.y) * square(direction.y / (direction.y + scene.fogDensity * 11.0));
    sky = mix(ONLY_AIR, sky, clearness);

    vec3 air = haze(inWorld);
    float nearSun = lobe(inWorld, scene.sunDirection, 16.0);
    vec3 litCloud = air * 1.6 + scene.sunColor * (0.06 + 0.45 * nearSun);
    vec3 flashWithin = scene.flashLight * (0.006 + 0.9 * lobe(inWorld, scene.flashDirection, 26.0));
    vec3 light = mat4x3(air, litCloud, scene.sunColor * nearSun * 0.7, flashWithin) * sky;
#ifdef SKY_MAP
    // The sea draws the sun's own glints. Those of a flash come from the map.
    light += flashWithin * sky.w;
#else
    float disc = 50.0 * saturate((dot(inWorld, scene.sunDirection) - 0.99988) * 2e4)
               + 1.2 * lobe(inWorld, scene.sunDirection, 350.0);
    light += scene.sunColor * (square(1.0 - 0.85 * scene.cloudCover) * disc * clear * clearness);
#endif
    color = vec4(clamp(light, 0.0, BRIGHTEST), 1.0);
}
