// All that changes smoothly over the sea, before ripples and lace. It is worked out for each pixel, or for each vertex.
#include "lib/atmosphere.glsl"
#include "lib/shadow.glsl"
#include "sea/beside_ship.glsl"
#include "sea/foam_decals.glsl"
#include "sea/whitecaps.glsl"
#include "sky/volume.glsl"

uniform vec3 deepColor;
uniform vec3 glowColor;
uniform vec4 layerMappings[3];
uniform vec2 layerDrifts[3];

struct Surface {
    vec3 toEye;
    // The metres that a pixel covers, as a power of two.
    float coarseness;
    // The slope that the eye sees on average, and the deviation of what the waves that are left out would add.
    vec2 slope;
    float lostSlope;
    // The variance of the slopes that are too fine for a pixel.
    float roughness;
    // Where the broad layer of ripples is read, and the middle and the fine layer.
    vec2 broadPlace;
    vec4 finePlaces;
    // The light from the depths, through a crest, on level foam, and straight from the sun.
    vec3 deepLight;
    vec3 glowLight;
    vec3 foamLight;
    vec3 sunGlint;
    // The slope that would mirror the sun.
    vec2 glintSlope;
    float hullGap;
    // The fog's light and its share.
    vec4 fog;
};

const vec3 FOAM_COLOR = vec3(0.87, 0.93, 0.95);

// Textures are read where the water rests, so they ride on it and bunch up at its crests. Windrows stay straighter.
void placeRipples(inout Surface surface, vec2 rest, vec2 place) {
    vec2 inWind = toWind(rest);
    surface.broadPlace = mat2(layerMappings[0]) * vec2(inWind.x, mix(inWind.y, toWind(place).y, 0.7)) + layerDrifts[0];
    surface.finePlaces = vec4(mat2(layerMappings[1]) * inWind + layerDrifts[1], mat2(layerMappings[2]) * inWind + layerDrifts[2]);
}

void roughen(inout Surface surface, Water water) {
    const float FLATTEST_VIEW = 0.04, MIRROR = 2e-4, LEAN = 0.9;
    float facing = max(surface.toEye.y - dot(water.slope, surface.toEye.xz), FLATTEST_VIEW);
    surface.coarseness = log2(distance(water.position, scene.eye) * scene.pixelAngle * inversesqrt(facing));
    surface.lostSlope = sqrt(water.lost.x);
    // Ripples are blurred away between pixels of 3 centimetres and of 2 metres.
    float blurred = ramp(-5.0, 1.0, surface.coarseness);
    surface.roughness = MIRROR + square(scene.roughness) * (0.015 + 0.1 * blurred) + 0.3 * blurred * water.lost.x;
    // Of the facets that are too small to draw, those that lean toward the eye are seen most.
    surface.slope = water.slope - surface.toEye.xz * (LEAN * sqrt(surface.roughness) * square(square(1.0 - saturate(surface.toEye.y))));
}

// `gloom` is the share of the light that a body on or under the water hides.
void lightWater(inout Surface surface, Water water, vec3 sun, float gloom) {
    const float SKY_INTO_DEPTHS = 2.9, FLASH_INTO_WATER = 0.05;
    float height = water.position.y / scene.waveScale;
    // A trough sees less of the sky.
    float openness = clamp(1.0 + 0.14 * height, 0.55, 1.25) * (1.0 - gloom);
    vec3 flash = scene.flashLight * FLASH_INTO_WATER;
    surface.deepLight = deepColor * openness * (scene.ambientAbove * SKY_INTO_DEPTHS + sun * (0.2 + 1.3 * scene.sunDirection.y) + flash);

    // Light that entered the back of a crest leaves by the side that faces the eye. Low waves are too thick for that.
    float thin = saturate(0.1 + 0.17 * min(height, 2.0) + 0.25 * water.squeeze.x + 0.5 * water.pinch) * min(0.35 + 0.5 * scene.waveScale, 1.0);
    vec3 backlight = 0.8 * scene.ambientAbove + sun * (0.06 + 0.4 * lobe(-surface.toEye, scene.sunDirection, 1.5)) + 2.0 * flash;
    surface.glowLight = glowColor * backlight * (thin * thin + 0.02) * (1.0 - gloom);
}

void lightFoam(inout Surface surface, Water water, vec3 sun, float gloom) {
    // Foam is a heap of bubbles, so light wraps round it.
    const float SKY_ON_FOAM = 1.9, WRAP = 0.2, FLASH_ON_FOAM = 0.3;
    vec3 normal = normalize(vec3(-water.slope, 1.0).xzy);
    // The hollows between short waves see less of the sky, which is brightest toward the sun.
    float sky = normal.y * clamp(0.98 + 0.3 * water.squeeze.x + 0.6 * water.pinch, 0.5, 1.3) + 0.45 * dot(normal.xz, scene.sunDirection.xz);
    surface.foamLight = FOAM_COLOR * (scene.ambientAbove * (SKY_ON_FOAM - gloom) * max(sky, 0.3) + sun * saturate(WRAP + dot(normal, scene.sunDirection))
                      + scene.flashLight * FLASH_ON_FOAM * saturate(WRAP + dot(normal, scene.flashDirection)) + 0.5 * lanternAt(water.position));
}

// The sun's glint where the water faces it exactly, for fine slopes that are Gaussian (Cox and Munk, 1954). Each pixel
// scales it by the share of its facets that do.
void catchSun(inout Surface surface, vec3 sun) {
    vec3 halfway = normalize(surface.toEye + scene.sunDirection + vec3(0.0, 1e-3, 0.0));
    halfway.y = max(halfway.y, 0.05);
    float fresnel = 0.02 + 0.98 * pow(1.0 - 0.999 * saturate(dot(halfway, surface.toEye)), 5.0);
    surface.glintSlope = -halfway.xz / halfway.y;
    // Waves hide each other at a glance, which keeps the glint from growing without end.
    const float SPREAD = 8.0, MASKED_BELOW = 0.4;
    surface.sunGlint = sun * (fresnel / (SPREAD * max(surface.toEye.y, MASKED_BELOW) * surface.roughness));
}

// `spacing` is that of the points at which it is asked, in metres.
Surface surfaceAt(vec2 rest, Water water, float spacing, out Foam foam) {
    // The mesh ends in fog, between these shares of its radius.
    const float FADE_STARTS = 0.6, FADE_ENDS = 0.95;
    // Her shadow must be as soft as the points are far apart. This is the share of its map for each metre of that.
    const float SHADOW_BLUR = 0.012;
    vec3 position = water.position;
    vec2 marked = marksAt(position.xz);
#ifdef SKIRT
    // More than all of it, so that no hole opens in the lace.
    marked.x = 1.1;
#endif
    float unclouded = sunBetweenClouds(position);
    vec3 sun = sunlightWith(unclouded) * softlySunlit(shadowCoordinates(position), SHADOW_BLUR * spacing);
    Surface surface;
#ifdef WITH_SHIP
    vec3 aboard = (scene.worldToShip * vec4(position, 1.0)).xyz;
    surface.hullGap = hullGap(aboard);
    marked.x = max(marked.x, waterlineFoam(aboard, surface.hullGap));
#else
    surface.hullGap = 0.0;
#endif
    surface.toEye = normalize(scene.eye - position);
    foam = foamOn(water, marked.x);
    placeRipples(surface, rest, position.xz);
    roughen(surface, water);
    lightWater(surface, water, sun, marked.y);
    lightFoam(surface, water, sun, marked.y);
    // Cloud spreads the sun's light, and the sky map mirrors what has been spread.
    catchSun(surface, sun * mix(0.05, 1.0 - 0.7 * scene.cloudCover, unclouded));
    surface.fog = fogBefore(position);
    surface.fog.a = max(surface.fog.a, ramp(FADE_STARTS, FADE_ENDS, distance(position.xz, scene.eye.xz) / scene.seaRadius));
    return surface;
}
