// The light on the water and its foam, from the sky, the sun, lightning and the lantern, and the fog in front of them.
// This is the part of a SeaSample that does not depend on the ripples. shade_water.glsl and shade_foam.glsl finish it
// for each pixel. Where no source is given, formulas and gains are tuned by eye.
#include "lib/atmosphere.glsl"
#include "lib/foam_light.glsl"
#include "lib/shadow.glsl"
#include "sea/fresnel.glsl"
#include "sea/surface.glsl"
#include "sky/volume.glsl"

uniform vec3 deepColor;
uniform vec3 glowColor;

struct Lighting {
    // The light that is scattered back up from the depths.
    vec3 upwelling;
    // The light that shines through a thin crest.
    vec3 subsurface;
    // The light that leaves smooth foam.
    vec3 foamRadiance;
    // The sun's glint at its brightest, and the slope that gives it.
    vec3 peakGlint;
    vec2 glintSlope;
};

// The height in standard deviations of the waves.
float relativeHeight(WaterPoint water) {
    return water.position.y / scene.heightDeviation;
}

// The part of a lightning flash that enters the water.
vec3 flashInWater() {
    const float TRANSMITTED = 0.05;
    return scene.flashLight * TRANSMITTED;
}

// Ambient occlusion by the waves: a trough sees less of the sky than a crest. It is 1 at the mean level.
float skyOpenness(WaterPoint water) {
    const float GAIN_PER_DEVIATION = 0.14;
    const float MIN_OPENNESS = 0.55;
    const float MAX_OPENNESS = 1.25;
    return clamp(1.0 + GAIN_PER_DEVIATION * relativeHeight(water), MIN_OPENNESS, MAX_OPENNESS);
}

vec3 upwellingLight(WaterPoint water, vec3 sunlight, float occlusion) {
    const float SKY_GAIN = 2.9;
    // A high sun sends more of its light into the water.
    const float LOW_SUN_GAIN = 0.2;
    const float SUN_HEIGHT_GAIN = 1.3;
    float sunGain = LOW_SUN_GAIN + SUN_HEIGHT_GAIN * scene.sunDirection.y;
    vec3 incoming = scene.ambientAbove * SKY_GAIN + sunlight * sunGain + flashInWater();
    return deepColor * (skyOpenness(water) * (1.0 - occlusion)) * incoming;
}

// From 0 for thick water to 1 for a crest that light passes through easily: one that is high and pressed together.
float crestThinness(WaterPoint water) {
    const float AT_MEAN_LEVEL = 0.1;
    const float HEIGHT_GAIN = 0.17;
    const float MAX_HEIGHT = 2.0;  // standard deviations
    const float COMPRESSION_GAIN = 0.25;
    const float AREA_LOSS_GAIN = 0.5;
    float thinness = AT_MEAN_LEVEL + HEIGHT_GAIN * min(relativeHeight(water), MAX_HEIGHT)
                   + COMPRESSION_GAIN * water.compression + AREA_LOSS_GAIN * water.areaLoss;

    // The crests of a low sea are too flat to be thin.
    const float CALM_SCALE = 0.35;
    const float SCALE_PER_METRE = 0.5;
    return saturate(thinness) * min(CALM_SCALE + SCALE_PER_METRE * scene.heightDeviation, 1.0);
}

// Subsurface scattering: light enters the back of a crest, and leaves by the side that faces the eye.
vec3 subsurfaceLight(WaterPoint water, vec3 toEye, vec3 sunlight, float occlusion) {
    const float SKY_GAIN = 0.8;
    const float FLASH_GAIN = 2.0;
    // Water scatters mostly forward, so a crest glows most with the sun behind it.
    const float SUN_ISOTROPIC_GAIN = 0.06;
    const float SUN_FORWARD_GAIN = 0.4;
    const float FORWARD_TIGHTNESS = 1.5;
    const float MIN_TRANSMITTANCE = 0.02;

    float sunGain = SUN_ISOTROPIC_GAIN + SUN_FORWARD_GAIN * lobe(-toEye, scene.sunDirection, FORWARD_TIGHTNESS);
    vec3 backlight = SKY_GAIN * scene.ambientAbove + sunlight * sunGain + FLASH_GAIN * flashInWater();
    float transmittance = square(crestThinness(water)) + MIN_TRANSMITTANCE;
    return glowColor * backlight * transmittance * (1.0 - occlusion);
}

// How much of the sky's light falls on foam. It is about 1 on level water.
float skyOnFoam(WaterPoint water, vec3 normal) {
    // The hollows between short waves see less of the sky.
    const float LEVEL_OPENNESS = 0.98;
    const float COMPRESSION_GAIN = 0.3;
    const float AREA_LOSS_GAIN = 0.6;
    const float MIN_OPENNESS = 0.5;
    const float MAX_OPENNESS = 1.3;
    float openness = LEVEL_OPENNESS + COMPRESSION_GAIN * water.compression + AREA_LOSS_GAIN * water.areaLoss;
    openness = clamp(openness, MIN_OPENNESS, MAX_OPENNESS);

    // The sky is brightest toward the sun.
    const float SUNWARD_GAIN = 0.45;
    const float MIN_SKY = 0.3;
    return max(normal.y * openness + SUNWARD_GAIN * dot(normal.xz, scene.sunDirection.xz), MIN_SKY);
}

vec3 foamLight(WaterPoint water, vec3 sunlight, float occlusion) {
    // Foam beside the hull keeps about half of its skylight.
    const float SKY_LOSS = 0.53;
    vec3 normal = normalOfSlope(water.slope);
    return lightFromFoam(water.position, normal, (1.0 - SKY_LOSS * occlusion) * skyOnFoam(water, normal), sunlight);
}

// The half vector: the normal of a facet that reflects the sun into the eye. It is kept above the horizon, so that
// its slope is finite.
vec3 sunHalfVector(vec3 toEye) {
    const vec3 NEVER_ZERO = vec3(0.0, 1e-3, 0.0);
    const float MIN_Y = 0.05;
    vec3 halfVector = normalize(toEye + scene.sunDirection + NEVER_ZERO);
    halfVector.y = max(halfVector.y, MIN_Y);
    return halfVector;
}

// The glint where the mean normal is the half vector. This is a microfacet model in which the slopes are Gaussian, as
// Cox and Munk (1954) measured them. glintFalloff in shade_water.glsl is the rest of the distribution.
vec3 peakSunGlint(Surface surface, vec3 halfVector, vec3 sunlight) {
    // The model divides by 4 · cosView · variance. The further factor of 2 is tuned by eye.
    const float NORMALIZATION = 8.0;
    // Waves mask each other at a grazing view, which keeps the glint from growing without limit.
    const float MIN_COS_VIEW = 0.4;
    float fresnel = schlickFresnel(dot(halfVector, surface.toEye));
    return sunlight * (fresnel / (NORMALIZATION * max(surface.toEye.y, MIN_COS_VIEW) * surface.slopeVariance));
}

// The fraction of the sunlight that still comes from the sun's disc. Clouds spread the rest over the sky, and the
// water reflects that part from the sky map.
float directSunFraction(float cloudTransmittance) {
    const float BEHIND_CLOUD = 0.05;
    const float LOSS_WHEN_OVERCAST = 0.7;
    return mix(BEHIND_CLOUD, 1.0 - LOSS_WHEN_OVERCAST * scene.cloudCover, cloudTransmittance);
}

// 0 in the ship's shadow and 1 outside it. The edge must be as soft as the samples are far apart, or it would alias.
float shipShadow(vec3 position, float spacing) {
    const float BLUR_UV_PER_METRE = 0.012;
    return shadowVisibilityPcf(shadowCoordinates(position), BLUR_UV_PER_METRE * spacing);
}

// The scene's fog, which is also made opaque toward the edge of the mesh to hide it.
vec4 fogOverSea(vec3 position) {
    // Fractions of the mesh's radius.
    const float FADE_STARTS = 0.6;
    const float FADE_ENDS = 0.95;
    vec4 fog = fogTo(position);
    float edgeFade = ramp(FADE_STARTS, FADE_ENDS, distance(position.xz, scene.eye.xz) / scene.seaRadius);
    return vec4(fog.rgb, max(fog.a, edgeFade));
}

// `occlusion` is the fraction of the light that a body on or under the water blocks. `spacing` is the distance
// between samples, in metres.
Lighting lightingAt(WaterPoint water, Surface surface, float cloudTransmittance, float occlusion, float spacing) {
    vec3 sunlight = sunlightBelowClouds(cloudTransmittance) * shipShadow(water.position, spacing);
    vec3 halfVector = sunHalfVector(surface.toEye);

    Lighting lighting;
    lighting.upwelling = upwellingLight(water, sunlight, occlusion);
    lighting.subsurface = subsurfaceLight(water, surface.toEye, sunlight, occlusion);
    lighting.foamRadiance = foamLight(water, sunlight, occlusion);
    lighting.peakGlint = peakSunGlint(surface, halfVector, sunlight * directSunFraction(cloudTransmittance));
    lighting.glintSlope = -halfVector.xz / halfVector.y;
    return lighting;
}
