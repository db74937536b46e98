// How much of the water is foam, before the lace breaks it up.
#include "lib/scene.glsl"
#include "sea/water.glsl"
#include "lib/foam_bands.glsl"

uniform float foamStart;
uniform float foamFull;
uniform float foamOpacity;
uniform float foamTrails;
uniform float foamStreaks;
uniform vec2 streakAngles;

struct Foam {
    // The height, as 0 where foam starts and 1 where it is full; and how far that may stray where waves are left out.
    float level;
    float doubt;
    // The cover that a crest has when it is full, and that is left behind one, and that lies in streaks along the wind.
    float onCrest;
    float trail;
    float streaks;
    // Where the ship or a creature stirs the water.
    float stirred;
};

Foam foamOn(Water water, float stirred) {
    // Equal levels give a hard edge.
    float span = max(foamFull - foamStart, 1e-3);
    // Crests are whiter in slow bands. 
    vec2 point = water.position.xz;
    float first = dot(point, vec2(FOAM_BAND_FIRST_X, FOAM_BAND_FIRST_Z)) + streakAngles.x;
    float second = dot(point, vec2(FOAM_BAND_SECOND_X, FOAM_BAND_SECOND_Z)) + streakAngles.y;
    float band = FOAM_BAND_MEAN + FOAM_BAND_SWING * sin(first) * sin(second);

    // Of the water that is high enough, what is squeezed breaks first. This is the height that a squeeze of 1 is worth.
    float squeezeHeight = 1.7 * scene.waveScale;
    const float USUAL_SQUEEZE = 0.14;
    vec2 breaking = (water.squeeze - USUAL_SQUEEZE) * squeezeHeight;
    // Waves that are left out would have squeezed the water and left trails, besides lifting it.
    const float LOST_WITH_SQUEEZE = 1.9;
    // The share of a whitecap that is left after 1.1, 2.2 and 4.4 seconds.
    const vec3 LEFT_AFTER = vec3(0.9, 0.75, 0.5);
    // The squeeze is known now and 2.2 seconds ago. The oldest foam is too faint to need it.
    vec3 before = water.earlier + vec3(0.5 * (breaking.x + breaking.y), breaking.y, 0.0);
    // Water that only came near to breaking leaves a faint trail too.
    vec3 lingering = LEFT_AFTER * smoothstep(-0.9, 0.8, (before - foamStart) / span);
    float trail = max(max(lingering.x, lingering.y), lingering.z) * foamTrails;
    float doubt = min(LOST_WITH_SQUEEZE * sqrt(water.lost.y) / span, 10.0);
    // Far off, the bands would string the crests into even beads.
    band = mix(band, 0.7, saturate(8.0 * doubt));

    // Where a whole swell is high enough to be white, foam gathers on its short ridges and leaves dark water between.
    float crowded = saturate((water.position.y - foamStart) / span) * saturate(1.0 - 2.0 * doubt);
    // Waves that are too short to break still shape those ridges, and the trails that lie on them.
    float ruffling = 0.4 * (water.pinch - water.squeeze.x);
    vec2 gathering = mix(vec2(1.0), 0.25 + 1.05 * smoothstep(0.15, 0.6, water.squeeze + ruffling), crowded);
    return Foam((water.position.y + breaking.x - foamStart) / span, doubt, band * gathering.x * foamOpacity,
                trail * min(gathering.y + 0.15, 1.0) * foamOpacity, foamStreaks * foamOpacity, stirred);
}
