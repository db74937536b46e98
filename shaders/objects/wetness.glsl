// Changes a Surface before it is lit, for the rain and the sea water on the ship. A wet surface is darker and glossier,
// and fast water is white with foam. The formulas and their numbers are tuned by eye.
//
// Ship space is in metres, with x toward the bow, y up from the waterline, and z to starboard.
#include "lib/hull.glsl"
#include "objects/lighting.glsl"

// How wet the whole object is, from 0 to 1.
uniform float wetness;
// The two latest waves that broke over the bow, in xy and in zw. Each has the x of its front, and its strength.
uniform vec4 deckWash;
// How high the sea stood on the hull a moment ago: at the stern, in the middle and at the bow.
uniform vec3 wetLine;

// The pattern of running water on the deck and on the side of the hull. Each is about 0 to 1, with a mean of 0.5.
struct Streaks {
    float deck;
    float side;
};
const Streaks MEAN_STREAKS = Streaks(0.5, 0.5);

vec3 toShipSpace(vec3 position) {
    return (scene.worldToShip * vec4(position, 1.0)).xyz;
}

// The amount of water from waves that run along the deck. Each is deepest just behind its front, and drains toward the
// lower side of the ship.
float deckWaterAt(vec3 shipPosition) {
    const float FRONT_WOBBLE_METRES = 0.5;
    const float FRONT_WOBBLE_RADIANS_PER_METRE = 1.7;
    const float FRONT_CURVE_PER_METRE = 0.12;
    const float RISE_PER_METRE = 0.6;
    const float DECAY_PER_METRE = 0.12;
    const float AMOUNT_ON_CENTRE_LINE = 0.8;
    float across = shipPosition.z * scene.toHullSpace.z;
    float wobble = FRONT_WOBBLE_METRES * sin(FRONT_WOBBLE_RADIANS_PER_METRE * shipPosition.z);
    vec2 behindFront = shipPosition.x - deckWash.xz + wobble + FRONT_CURVE_PER_METRE * square(across);
    vec2 amounts = deckWash.yw * clamp(RISE_PER_METRE * behindFront, 0.0, 1.0)
                 / (1.0 + DECAY_PER_METRE * max(behindFront, 0.0));
    float metresDownhill = -scene.shipToWorld[2].y * shipPosition.z;
    float isBelowRail = step(shipPosition.y, scene.hullScale.y * hullRail(shipPosition.x * scene.toHullSpace.x));
    return max(amounts.x, amounts.y) * saturate(AMOUNT_ON_CENTRE_LINE + metresDownhill) * isBelowRail;
}

// The amount of water that runs down the hull, below where the sea stood a moment ago.
float sideWaterAt(vec3 shipPosition) {
    const float MIDDLE_TO_END_METRES = 11.0;
    const float FADE_ABOVE_METRES = 0.5;
    const float FADE_BELOW_METRES = 1.0;
    const float BEAM_MARGIN_METRES = 0.3;
    vec3 fromMiddle = abs(shipPosition * scene.toHullSpace);
    float heightAtEnd = shipPosition.x < 0.0 ? wetLine.x : wetLine.z;
    float height = mix(wetLine.y, heightAtEnd, saturate(fromMiddle.x / MIDDLE_TO_END_METRES));
    float amount = ramp(FADE_ABOVE_METRES, -FADE_BELOW_METRES, (shipPosition.y - height) / scene.hullFoamScale);
    // The creatures use this shader too, so the water must stay within the bounds of the hull.
    return amount * step(fromMiddle.z, HALF_BEAM + BEAM_MARGIN_METRES) * step(fromMiddle.x, BOW);
}

// The fraction of the surface that foam covers. On deck, only the deep water at the front of a wave is white.
float foamCover(float deckWater, float sideWater, Streaks streaks) {
    const float DECK_GAIN = 1.5;
    const float DECK_STREAK_CONTRAST = 2.2;
    const float SIDE_GAIN = 1.1;
    const float SIDE_STREAK_CONTRAST = 2.0;
    const float MAX_SIDE_COVER = 0.16;
    float onDeck = saturate(square(deckWater) * (DECK_GAIN - DECK_STREAK_CONTRAST * streaks.deck));
    float onSide = MAX_SIDE_COVER * sideWater * saturate(SIDE_GAIN - SIDE_STREAK_CONTRAST * streaks.side);
    return saturate(onDeck + onSide);
}

// From 0 where a wet surface is only damp, to 1 where a film of water lies on it.
float waterFilm(vec3 normal, float deckWater, Streaks streaks) {
    const float EDGE_START = 0.35;
    const float EDGE_END = 0.75;
    const float DECK_WATER_GAIN = 0.25;
    float streak = mix(streaks.side, streaks.deck, square(normal.y));
    return ramp(EDGE_START, EDGE_END, streak + DECK_WATER_GAIN * deckWater);
}

vec3 wetAlbedo(Surface surface, float wet, float foam, float film) {
    const float WET_WOOD_FACTOR = 0.66;
    const float WET_CANVAS_FACTOR = 0.8;
    const vec3 FOAM_ALBEDO = vec3(0.62, 0.68, 0.7);
    const float FILM_DARKENING = 0.25;
    float wetFactor = surface.translucency > 0.0 ? WET_CANVAS_FACTOR : WET_WOOD_FACTOR;
    vec3 albedo = mix(surface.albedo * mix(1.0, wetFactor, wet), FOAM_ALBEDO, foam);
    return albedo * (1.0 - FILM_DARKENING * wet * (film - 0.5) * surface.gloss);
}

float wetGloss(Surface surface, float wet, float film) {
    const float DRY_FACTOR = 0.45;
    const float DAMP_FACTOR = 0.9;
    const float FILM_FACTOR = 2.0;
    return surface.gloss * mix(DRY_FACTOR, DAMP_FACTOR + FILM_FACTOR * film * film, wet);
}

Surface applyWetness(Surface surface, Streaks streaks) {
    // The values of normal.y over which a surface comes to count as deck, and as side.
    const vec2 DECK_NORMAL_Y = vec2(0.4, 0.8);
    const vec2 SIDE_NORMAL_Y = vec2(0.7, 0.3);
    const float DECK_WETTING = 3.0;
    const float SIDE_WETTING = 2.0;
    vec3 shipPosition = toShipSpace(surface.position);
    float deckWater = deckWaterAt(shipPosition) * ramp(DECK_NORMAL_Y.x, DECK_NORMAL_Y.y, surface.normal.y);
    float sideWater = sideWaterAt(shipPosition) * ramp(SIDE_NORMAL_Y.x, SIDE_NORMAL_Y.y, surface.normal.y);
    float wet = saturate(wetness + DECK_WETTING * deckWater + SIDE_WETTING * sideWater);
    float film = waterFilm(surface.normal, deckWater, streaks);

    Surface result = surface;
    result.albedo = wetAlbedo(surface, wet, foamCover(deckWater, sideWater, streaks), film);
    result.gloss = wetGloss(surface, wet, film);
    return result;
}
