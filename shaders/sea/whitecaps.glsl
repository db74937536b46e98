// Where the waves make foam: whitecaps on the crests that are high and compressed enough to break, and trails where
// the water broke a few seconds ago. This is the smooth amount, and one part of a SeaSample. shade_foam.glsl breaks it
// up into a pattern. The model is the project's own, and is tuned by eye.
#include "lib/scene.glsl"
#include "lib/foam_bands.glsl"
#include "lib/breaking.glsl"
#include "sea/water.glsl"

// The heights at which foam starts and at which it is full, in metres.
uniform float foamStart;
uniform float foamFull;
// The preset's amounts of all foam, of breakers, of trails and of streaks.
uniform float foamAmount;
uniform float foamBreakers;
uniform float foamTrails;
uniform float foamStreaks;
// The phases of the two sines of lib/foam_bands.glsl at the origin, now.
uniform vec2 foamBandPhases;
// See lib/breaking.glsl.
uniform vec4 breakingPhases;

// A cover is a fraction of the water's area.
struct FoamAmounts {
    // How near the water is to breaking: 0 where foam starts, and 1 where it is full.
    float level;
    // The standard deviation that the filtered waves would have added to the level.
    float levelDeviation;
    // The cover of a full whitecap.
    float crestCover;
    // The cover that is left behind a whitecap.
    float trailCover;
    // The cover that lies in streaks along the wind.
    float streakCover;
    // The cover that a breaker, the ship or a creature stirs up. Above 1, it is a thick mass.
    float churn;
};

float foamLevel(float height) {
    return (height - foamStart) / foamHeightRange(foamStart, foamFull);
}

// The height in metres that a compression counts for.
float heightOfCompression(float compression) {
    return (compression - TYPICAL_COMPRESSION) * (DEVIATIONS_PER_COMPRESSION * scene.heightDeviation);
}

float foamLevelDeviation(WaterPoint water) {
    // The filtered waves would have compressed the water and left trails, besides lifting it.
    const float COMPRESSION_ALLOWANCE = 1.9;
    const float MAX_DEVIATION = 10.0;
    float metres = COMPRESSION_ALLOWANCE * sqrt(water.lostHeightVariance);
    return min(metres / foamHeightRange(foamStart, foamFull), MAX_DEVIATION);
}

// Crests are whiter in slow bands. Far away, the bands would cut the crests into evenly spaced dots, so they fade out.
float foamBands(vec2 point, float levelDeviation) {
    const float FADE_PER_DEVIATION = 8.0;
    float firstPhase = dot(point, vec2(FOAM_BAND_FIRST_X, FOAM_BAND_FIRST_Z)) + foamBandPhases.x;
    float secondPhase = dot(point, vec2(FOAM_BAND_SECOND_X, FOAM_BAND_SECOND_Z)) + foamBandPhases.y;
    float bands = FOAM_BAND_MEAN + FOAM_BAND_SWING * sin(firstPhase) * sin(secondPhase);
    return mix(bands, FOAM_BAND_MEAN, saturate(FADE_PER_DEVIATION * levelDeviation));
}

// The levels of this same water 1.1, 2.2 and 4.4 seconds ago.
vec3 pastLevels(WaterPoint water) {
    // The compression is known only now and 2.2 seconds ago. The oldest foam is too faint to need it.
    float liftNow = heightOfCompression(water.compression);
    float pastLift = heightOfCompression(water.pastCompression);
    vec3 heights = water.pastHeights + vec3(0.5 * (liftNow + pastLift), pastLift, 0.0);
    return (heights - foamStart) / foamHeightRange(foamStart, foamFull);
}

// The foam that is left from when the water had those levels.
float lingeringFoam(vec3 levels) {
    const vec3 FRACTIONS_LEFT = vec3(0.9, 0.75, 0.5);
    // Water that only came near to breaking leaves a faint trail too.
    const float FAINTEST_LEVEL = -0.9;
    const float FULL_LEVEL = 0.8;
    vec3 remaining = FRACTIONS_LEFT * smoothstep(FAINTEST_LEVEL, FULL_LEVEL, levels);
    return max(max(remaining.x, remaining.y), remaining.z);
}

// The cover of a breaker, and of the patch that it leaves. That thins with a time constant of about 4 seconds.
float breakerCover(WaterPoint water, float level, vec3 levels, float zone) {
    const float MASS_COVER = 1.5;
    const vec4 COVER_BY_AGE = vec4(0.84, 0.78, 0.69, 0.55);
    // The white water heaps up on the short waves, and is thin between them.
    const float HOLLOW_COVER = 0.68;
    const float COVER_PER_AREA_LOSS = 0.85;
    const float RIDGE_COVER = 1.15;
    vec4 left = COVER_BY_AGE * vec4(breakingStrength(levelOnFace(level, levels.x, foamBreakers), zone, foamBreakers),
                                    breakingStrength(levels.x, zone, foamBreakers),
                                    breakingStrength(levels.y, zone, foamBreakers),
                                    breakingStrength(levels.z, zone, foamBreakers));
    float mass = MASS_COVER * tumblingStrength(level, levels.x, zone, foamBreakers);
    float heaping = clamp(HOLLOW_COVER + COVER_PER_AREA_LOSS * water.areaLoss, HOLLOW_COVER, RIDGE_COVER);
    // What is left has had time to spread into the hollows.
    return max(heaping * mass, sqrt(heaping) * max(max(left.x, left.y), max(left.z, left.w)));
}

// `spacing` is the distance between samples, in metres. The zones fade out before they are too small for that.
float breakingZoneAt(vec2 restPoint, float spacing) {
    const float FULL_SPACING = 14.0;
    const float FADED_SPACING = 40.0;
    return breakingZone(toWind(restPoint), breakingPhases, foamBreakers) * ramp(FADED_SPACING, FULL_SPACING, spacing);
}

// Where a whole swell is high enough to be white, foam gathers on its short ridges and leaves dark water between them.
// This is the factor for the cover. `compression` is the water's own, at the time when the foam was made.
float ridgeGathering(WaterPoint water, float compression, float levelDeviation) {
    // Waves that are too short to break still shape the ridges.
    const float SHORT_WAVE_WEIGHT = 0.4;
    const float HOLLOW_COMPRESSION = 0.15;
    const float RIDGE_COMPRESSION = 0.6;
    float ofShortWaves = SHORT_WAVE_WEIGHT * (water.areaLoss - water.compression);
    float ridge = smoothstep(HOLLOW_COMPRESSION, RIDGE_COMPRESSION, compression + ofShortWaves);

    // Far away, the ridges are filtered out, so the foam stays even.
    const float FADE_PER_DEVIATION = 2.0;
    float strength = saturate(foamLevel(water.position.y)) * saturate(1.0 - FADE_PER_DEVIATION * levelDeviation);

    const float HOLLOW_COVER = 0.25;
    const float RIDGE_EXTRA_COVER = 1.05;
    return mix(1.0, HOLLOW_COVER + RIDGE_EXTRA_COVER * ridge, strength);
}

// Foam that something has stirred up gathers on the crests, which shows the waves of the wake.
float stirredGathering(WaterPoint water) {
    const float GAIN = 1.5;
    const float MIN_FACTOR = 0.72;
    const float MAX_FACTOR = 1.35;

    return clamp(1.0 + GAIN * water.compression, MIN_FACTOR, MAX_FACTOR);
}

float foamStreakCover() {
    return foamStreaks * foamAmount;
}

FoamAmounts foamAt(WaterPoint water, float churn, float zone) {
    // Old foam has had time to spread into the hollows.
    const float TRAIL_SPREAD = 0.15;
    // Where breakers take the foam, they leave darker water between them.
    const float THINNING = 0.48;
    float amountBetween = foamAmount * (1.0 - THINNING * foamBreakers * (1.0 - zone));
    vec3 levels = pastLevels(water);
    float deviation = foamLevelDeviation(water);
    float crestGathering = ridgeGathering(water, water.compression, deviation);
    float trailGathering = min(ridgeGathering(water, water.pastCompression, deviation) + TRAIL_SPREAD, 1.0);

    float level = foamLevel(water.position.y + heightOfCompression(water.compression));

    FoamAmounts foam;
    foam.level = levelOnFace(level, levels.x, foamBreakers);
    foam.levelDeviation = deviation;
    foam.crestCover = foamBands(water.position.xz, deviation) * crestGathering * amountBetween;
    foam.trailCover = lingeringFoam(levels) * foamTrails * trailGathering * amountBetween;
    foam.streakCover = foamStreakCover();
    foam.churn = max(churn * stirredGathering(water), foamAmount * breakerCover(water, level, levels, zone));
    return foam;
}
