// All that changes smoothly over the sea, before ripples and lace. It is worked out for each pixel, or for each vertex.
#include "lib/atmosphere.glsl"
#include "lib/shadow.glsl"
#include "sea/marks.glsl"
#include "sea/water.glsl"

uniform vec3 deepColor;
uniform vec3 glowColor;
uniform float foamStart;
uniform float foamFull;
uniform float foamOpacity;
uniform float foamTrails;
uniform float foamStreaks;
uniform vec2 streakAngles;
uniform vec4 layerMappings[3];
uniform vec2 layerDrifts[3];

struct Surface {
    vec3 toEye;
    float broadRipples;
    // The slope that the eye sees on average.
    vec2 slope;
    // Where the broad layer of ripples is read, and the middle and the fine layer.
    vec2 broadPlace;
    vec4 finePlaces;
    // The cover of foam on a crest, in trails behind one, in streaks along the wind, and where bodies stir the water.
    vec4 foam;
    // From the depths; and the height, as 0 where foam starts and 1 where it is full.
    vec3 deepLight;
    float foamLevel;
    // Through a crest; and how crested the short waves are.
    vec3 glowLight;
    float crest;
    // On level foam; and how near the eye is, from 0 to 1.
    vec3 foamLight;
    float closeness;
    vec3 sunGlint;
    // Between the eye and the sun.
    vec3 halfway;
    // The metres that a pixel covers, as a power of two.
    float coarseness;
    // The fog's light and its share.
    vec4 fog;
};

const vec3 FOAM_COLOR = vec3(0.87, 0.93, 0.95);

void placeRipples(inout Surface surface, vec3 position, Water water) {
    // Ripples bunch up on a crest.
    vec2 carried = toWind(position.xz - water.slope * (0.6 * scene.waveScale));
    surface.broadPlace = mat2(layerMappings[0]) * carried + layerDrifts[0];
    surface.finePlaces = vec4(mat2(layerMappings[1]) * carried + layerDrifts[1], mat2(layerMappings[2]) * carried + layerDrifts[2]);
    surface.broadRipples = 0.7 * square(scene.ripples) + 3.5 * sqrt(water.lostSlope);
    surface.coarseness = log2(distance(position, scene.eye) * scene.pixelAngle * inversesqrt(max(surface.toEye.y - dot(water.slope, surface.toEye.xz), 0.04)));
    surface.closeness = ramp(17.0, 9.0, distance(position, scene.eye));
    // Far off, only the facets that lean toward the eye can be seen.
    surface.slope = water.slope - surface.toEye.xz * (0.25 * scene.roughness * square(square(1.0 - saturate(surface.toEye.y))));
}

void spreadFoam(inout Surface surface, vec2 point, Water water, float churn) {
    float streak = 0.7 + 0.3 * sin(dot(point, vec2(0.35, 0.5)) + streakAngles.x)
                             * sin(dot(point, vec2(0.13, -0.21)) + streakAngles.y);
    vec2 lingering = smoothstep(1.9 * foamStart - 0.9 * foamFull - 0.01, foamFull, water.earlier);
    // A short wave that stands steep spills its top, and that foam lingers too.
    float trail = max(max(lingering.x, 0.7 * lingering.y), 1.7 * ramp(0.16, 0.5, water.crest));
    surface.foam = vec4(vec3(streak, trail * foamTrails, foamStreaks) * foamOpacity, churn);
    // Equal levels give a hard edge.
    surface.foamLevel = (water.height - foamStart) / max(foamFull - foamStart, 1e-3);
    surface.crest = water.crest;
}

void light(inout Surface surface, vec3 position, Water water, float gloom, float spacing) {
    vec3 normal = normalize(vec3(-water.slope.x, 1.0, -water.slope.y));
    vec3 sun = scene.sunLight * softlySunlit(shadowCoordinates(position), 0.012 * spacing);
    float flashFacing = saturate(0.1 + dot(normal, scene.flashDirection));

    surface.deepLight = deepColor * (scene.ambientAbove * 2.0 + sun * (0.3 + 1.3 * scene.sunDirection.y) + scene.flashLight * 0.05) * (1.0 - gloom);
    // Light that entered the back of a crest leaves by the side that faces the eye.
    float thin = saturate(0.27 * water.height / scene.waveScale + 1.0 * water.crest + 0.12);
    // Low waves are too thick at the top for that.
    thin *= min(0.35 + 0.5 * scene.waveScale, 1.0);
    vec3 backlight = 0.8 * scene.ambientAbove + sun * (0.08 + 0.4 * lobe(-surface.toEye, scene.sunDirection, 1.5))
                   + scene.flashLight * 0.1;
    surface.glowLight = glowColor * backlight * (thin * thin + 0.02) * (1.0 - gloom);
    surface.foamLight = FOAM_COLOR * (scene.ambientAbove * (1.9 - 0.9 * gloom) * normal.y
                                  + sun * saturate(0.25 + dot(normal, scene.sunDirection)) * 0.8
                                  + scene.flashLight * 0.3 * flashFacing + 0.5 * lanternAt(position));

    surface.halfway = normalize(surface.toEye + scene.sunDirection + vec3(0.0, 1e-3, 0.0));
    float fresnel = 0.03 + 0.55 * pow(1.0 - 0.999 * saturate(dot(surface.halfway, surface.toEye)), 5.0);
    // Cloud spreads the sun's light, and the sky map mirrors what has been spread.
    surface.sunGlint = sun * fresnel * (1.0 - 0.8 * scene.cloudCover);
}

// `spacing` is that of the points at which it is asked, in metres.
Surface surfaceAt(vec3 position, Water water, float spacing) {
    Surface surface;
    vec2 marked = marksAt(position.xz);
#ifdef SKIRT
    marked.x = 1.1;
#endif
    surface.toEye = normalize(scene.eye - position);
    placeRipples(surface, position, water);
    spreadFoam(surface, position.xz, water, marked.x);
    light(surface, position, water, marked.y, spacing);
    surface.fog = fogBefore(position);
    surface.fog.a = max(surface.fog.a, ramp(0.6, 0.95, distance(position.xz, scene.eye.xz) / scene.seaRadius));
    return surface;
}
