// What rain and the sea do to her.
#include "objects/lighting.glsl"
#include "lib/hull.glsl"

uniform float wetness;
// For the two latest seas over the bow: how far aft each has got, and how much of it is left.
uniform vec4 deckWash;
// How high the sea stood on her a moment ago: at the stern, amidships and at the bow.
uniform vec3 wetLine;
// How far the water on her has run, in tiles of a texture.
uniform float runoff;

vec3 toShip(vec3 position) { return (scene.worldToShip * vec4(position, 1.0)).xyz; }

// A sea on deck is deepest at its front, and drains toward the lee rail.
float washAt(vec3 aboard) {
    vec2 behind = aboard.x - deckWash.xz + 0.5 * sin(1.7 * aboard.z) + 0.12 * square(aboard.z);
    vec2 depth = deckWash.yw * clamp(0.6 * behind, 0.0, 1.0) / (1.0 + 0.12 * max(behind, 0.0));
    float downhill = -scene.shipToWorld[2].y * aboard.z;
    return max(depth.x, depth.y) * saturate(0.8 + downhill) * step(aboard.y, scene.hullScale.y * hullRail(aboard.x * scene.toHullSpace.x));
}

// Water streams down her side from where the sea has just left it.
float streamAt(vec3 aboard) {
    vec3 onHull = abs(aboard * scene.toHullSpace);
    float line = mix(wetLine.y, aboard.x < 0.0 ? wetLine.x : wetLine.z, saturate(onHull.x / 11.0));
    return ramp(line + 0.5, line - 1.0, aboard.y) * step(onHull.z, HALF_BEAM + 0.3) * step(onHull.x, BOW);
}

// `threads` is the pattern of water on the deck and on the side, from 0 to 1.
Surface wetted(Surface surface, vec3 aboard, vec2 threads) {
    const vec3 WHITE_WATER = vec3(0.62, 0.68, 0.7);
    const float WET_WOOD = 0.66, WET_CANVAS = 0.8;
    float onDeck = washAt(aboard) * ramp(0.4, 0.8, surface.normal.y);
    float onSide = streamAt(aboard) * ramp(0.7, 0.3, surface.normal.y);
    float wet = saturate(wetness + 3.0 * onDeck + 2.0 * onSide);
    // It is white only at its front, and drains as a shining film.
    float white = saturate(square(onDeck) * (1.5 - 2.2 * threads.x)) + 0.5 * onSide * saturate(1.1 - 2.0 * threads.y);
    surface.color = mix(surface.color * mix(1.0, surface.translucency > 0.0 ? WET_CANVAS : WET_WOOD, wet), WHITE_WATER, saturate(white));
    // Water stands on the deck in sheets, and runs down her side in threads.
    float film = ramp(0.35, 0.75, mix(threads.y, threads.x, square(surface.normal.y)) + 0.25 * onDeck);
    surface.color *= 1.0 - 0.25 * wet * (film - 0.5) * surface.gloss;
    surface.gloss *= mix(0.45, 0.9 + 3.0 * film * film, wet);
    return surface;
}
