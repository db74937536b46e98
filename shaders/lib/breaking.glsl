// Where crests break. A high crest does not break everywhere at once, so a slowly changing pattern marks zones of the
// water. A crest starts to break as it enters one, breaks along the part of its length that lies inside, and leaves its
// foam there. That makes each breaker an event, though nothing is remembered. The numbers are tuned by eye.
//
// This file compiles as GLSL for the foam on the water, and as C++ for the froth above it and for its sound.

// Foam shows where the water was breaking 1, 2 and 4 times this many seconds ago.
const float FOAM_LAG = 1.1f;

// Of the water that is high enough, the most compressed breaks first. Each unit of compression above the typical one
// counts for this many standard deviations of the sea's height.
const float TYPICAL_COMPRESSION = 0.14f;
const float DEVIATIONS_PER_COMPRESSION = 1.7f;

// How much a wave counts toward the compression: 1 if it is long enough to break, and 0 for a ripple. It is a half for
// a wave that is 2π times `shortestBreaker` long.
SHARED float breakerWeight(float wavenumber, float shortestBreaker) {
    return clamp(1.5f - wavenumber * shortestBreaker, 0.0f, 1.0f);
}

// The metres of height from no foam to full foam. Equal heights give a hard edge.
SHARED float foamHeightRange(float start, float full) {
    return max(full - start, 1e-3f);
}

// The pattern is the sum of four sines. These are their radians for each second, and `phases` holds their angles.
const vec4 BREAKING_RATES = vec4(0.21f, -0.29f, 0.33f, -0.17f);

// From 0 outside a zone to 1 well inside. The point is a rest point, in metres along and across the wind. `amount` is
// the preset's `foam.breakers`.
SHARED float breakingZone(vec2 point, vec4 phases, float amount) {
    // In radians for each metre. Zones are longer along the wind, so that a crest takes some seconds to cross one.
    const vec4 ALONG = vec4(0.043f, -0.067f, 0.089f, 0.021f);
    const vec4 ACROSS = vec4(0.059f, 0.101f, -0.037f, -0.163f);
    // The sum then has a standard deviation of 1.
    const vec4 WEIGHTS = vec4(0.8f, 0.72f, 0.66f, 0.62f);
    const float RAREST_EDGE = 1.25f;
    const float COMMONEST_EDGE = -0.35f;
    const float EDGE_WIDTH = 0.9f;
    const float FADE_IN_RATE = 8.0f;
    float pattern = dot(WEIGHTS, sin(ALONG * point.x + ACROSS * point.y + phases));
    float edge = mix(RAREST_EDGE, COMMONEST_EDGE, amount);
    return smoothstep(0.0f, EDGE_WIDTH, pattern - edge) * min(FADE_IN_RATE * amount, 1.0f);
}

// The level at which the water counts. Water that rises very fast has just come out of the trough, and is still clear,
// so the face of a large wave stays dark below its crest. `pastLevel` is the level that it had FOAM_LAG seconds ago.
SHARED float levelOnFace(float level, float pastLevel, float amount) {
    const float USUAL_RISE = 0.6f;
    const float FASTEST_RISE = 1.7f;
    // The top of a higher wave rises faster.
    const float RISE_PER_LEVEL = 0.3f;
    const float MAX_LOSS = 0.92f;
    // In a moderate sea, whitecaps are small and lie mostly on the face.
    const float STARTS_AT_AMOUNT = 0.3f;
    const float FULL_AT_AMOUNT = 0.8f;
    float rise = level - pastLevel - RISE_PER_LEVEL * level;
    float heavySea = smoothstep(STARTS_AT_AMOUNT, FULL_AT_AMOUNT, amount);
    float loss = MAX_LOSS * smoothstep(USUAL_RISE, FASTEST_RISE, rise) * heavySea;
    return level - loss * max(level, 0.0f);
}

// How hard water breaks, from 0 to 1. Its `level` is 0 where foam starts, and 1 where it is full.
SHARED float breakingStrength(float level, float zone, float amount) {
    const float STARTS = 0.4f;
    const float FULL = 1.05f;
    // A crest that towers over the rest, such as a rogue wave, breaks wherever it is.
    const float TOWERING_STARTS = 2.7f;
    const float TOWERING = 3.9f;
    return smoothstep(STARTS, FULL, level) * max(zone, sqrt(amount) * smoothstep(TOWERING_STARTS, TOWERING, level));
}

// The same for the tumbling mass alone. That lies on the face of the wave, where the water is rising.
SHARED float tumblingStrength(float level, float pastLevel, float zone, float amount) {
    // It runs a little ahead of the crest.
    const float LEAD = 0.4f;
    // As fractions of the level.
    const float SLOWEST_RISE = 0.05f;
    const float FULL_RISE = 0.35f;
    float rise = level - pastLevel;
    float onFace = smoothstep(SLOWEST_RISE, FULL_RISE, rise / max(level, 1.0f));
    float levelAhead = levelOnFace(level + LEAD * rise, pastLevel + LEAD * rise, amount);
    return onFace * breakingStrength(levelAhead, zone, amount);
}
