// The light that leaves clear water at one pixel. The Fresnel reflectance divides it between what comes from within the
// water and what its surface reflects: the sky, the ship and the sun. This finishes what lighting.glsl began, now that
// the ripples are known. Where no source is given, formulas and gains are tuned by eye.
#include "lib/sky_map.glsl"
#include "sea/fresnel.glsl"
#include "sea/sea_sample.glsl"

uniform sampler2D skyMap;
// A picture of the ship and its lantern from the eye's side, with premultiplied alpha.
uniform sampler2D shipReflection;

// The parts are kept apart because shade_foam.glsl needs two of them.
struct WaterRadiance {
    // From within the water.
    vec3 transmitted;
    // Of the sky and the ship.
    vec3 reflected;
    // Of the sun.
    vec3 glint;
};

#ifdef WITH_SHIP

// The ship is reflected as a billboard: a vertical plane through the origin that faces the eye.
vec4 shipAlongRay(vec3 origin, vec3 direction) {
    // A ray that runs along the plane or away from it lands far outside the picture.
    const float MIN_APPROACH = 0.05;
    // Behind the plane there is nothing to reflect.
    const float FADE_PER_METRE_BEHIND = 0.19;
    float distanceInFront = -dot(origin.xz, scene.eyeToShip.xz);
    float approach = max(dot(direction.xz, scene.eyeToShip.xz), MIN_APPROACH);
    vec3 hit = origin + direction * (distanceInFront / approach);
    vec2 onPlane = vec2(hit.z * scene.eyeToShip.x - hit.x * scene.eyeToShip.z, hit.y - scene.reflectionHeight);
    vec2 uv = onPlane * scene.reflectionUvPerMetre + 0.5;
    return texture(shipReflection, uv) * saturate(FADE_PER_METRE_BEHIND * distanceInFront + 1.0);
}

#else

vec4 shipAlongRay(vec3 origin, vec3 direction) {
    return vec4(0.0);
}

#endif

// Rougher water reads a blurrier mipmap of the sky.
vec3 skyAlongRay(vec3 direction, float slopeVariance) {
    const float LOD_PER_SLOPE_DEVIATION = 16.0;
    return textureLod(skyMap, skyMapUv(direction), LOD_PER_SLOPE_DEVIATION * sqrt(slopeVariance)).rgb;
}

// Horizon occlusion: the fraction of the reflected rays that pass over the next wave.
float horizonVisibility(vec3 reflectedRay) {
    // Both are for a roughness setting of 1. The horizon is the sine of an elevation.
    const float HORIZON = 0.16;
    const float FALLOFF = 6.0;
    return saturate(1.0 + FALLOFF * scene.roughness * min(reflectedRay.y - HORIZON * scene.roughness, 0.0));
}

// The light of the sky and the ship in rgb. Alpha is the fraction of the sky that the ship hides.
vec4 environmentReflection(vec3 position, Surface surface, vec3 normal) {
    // A ray that meets the next wave sees mostly dark water.
    const float NEXT_WAVE_BRIGHTNESS = 0.4;
    vec3 ray = reflect(-surface.toEye, normal);
    vec3 upwardRay = vec3(ray.x, abs(ray.y), ray.z);
    float visibility = horizonVisibility(ray);

    vec3 sky = skyAlongRay(upwardRay, surface.slopeVariance);
    // Rough water scatters the ship's image too widely to show much of it.
    vec4 ship = shipAlongRay(position, upwardRay) * ((1.0 - scene.roughness) * visibility);
    vec3 radiance = (sky * (1.0 - ship.a) + ship.rgb) * mix(NEXT_WAVE_BRIGHTNESS, 1.0, visibility);
    return vec4(radiance, ship.a);
}

// The factor for the upwelling light. Faces that lean toward the sun take more light in, which is what shows the waves
// from above.
float upwellingRelief(vec3 normal, float cosView) {
    const float GRAZING_RELIEF = 0.55;
    const float VIEW_GAIN = 0.75;
    const float SUNWARD_GAIN = 2.3;
    const float MIN_RELIEF = 0.25;
    float sunward = dot(normal.xz, scene.sunDirection.xz);
    return max(GRAZING_RELIEF + VIEW_GAIN * cosView + SUNWARD_GAIN * sunward, MIN_RELIEF);
}

// The factor for the subsurface light. It leaves by the faces that lean toward the eye, and each ripple refracts it
// toward the eye or away.
float subsurfaceVisibility(Surface surface, vec3 normal, vec2 rippledSlope) {
    const float LEVEL_VISIBILITY = 0.2;
    const float LEAN_GAIN = 1.8;
    const float RIPPLE_GAIN = 2.2;
    float lean = dot(normal.xz, surface.toEye.xz);
    float rippleLean = dot(surface.slope - rippledSlope, surface.toEye.xz);
    return saturate(LEVEL_VISIBILITY + LEAN_GAIN * lean) * max(1.0 + RIPPLE_GAIN * rippleLean, 0.0);
}

// The light from within the water. Bubbles under the foam make it brighter. Where a hull or a creature drives them
// deep down, it turns turquoise.
vec3 scatteredLight(SeaSample sea, vec3 normal, vec2 rippledSlope, float cosView, float aeration) {
    const float UPWELLING_PER_AERATION = 1.5;
    const float SUBSURFACE_PER_AERATION = 0.3;
    const vec3 CHURN_TINT = vec3(0.01, 0.05, 0.055);
    float upwelling = upwellingRelief(normal, cosView) + UPWELLING_PER_AERATION * aeration;
    float subsurface = subsurfaceVisibility(sea.surface, normal, rippledSlope) + SUBSURFACE_PER_AERATION * aeration;
    vec3 churn = CHURN_TINT * square(min(sea.foam.churn, 1.0));
    return sea.lighting.upwelling * upwelling + sea.lighting.subsurface * subsurface
         + sea.lighting.foamRadiance * churn;
}

// The distribution of microfacet slopes, scaled to 1 at its peak. (1 + x / 8) to the power -8 is close to the Gaussian
// exp(-x), and cheaper. A WIDTH of 8 would give x = offset² / variance; 6 is tuned by eye, for tighter glints.
float glintFalloff(vec2 slopeOffset, float slopeVariance) {
    const float WIDTH = 6.0;
    float eighthRoot = 1.0 / (1.0 + dot(slopeOffset, slopeOffset) / (WIDTH * slopeVariance));
    return square(square(square(eighthRoot)));
}

// `aeration` is the amount of bubbles in the water, from 0 to about 1.
WaterRadiance shadeWater(vec3 position, SeaSample sea, vec2 rippleSlope, float aeration) {
    vec2 slope = sea.surface.slope + rippleSlope;
    vec3 normal = normalOfSlope(slope);
    float cosView = saturate(dot(normal, sea.surface.toEye));
    float fresnel = meanFresnel(cosView, sea.surface.slopeVariance);
    vec4 environment = environmentReflection(position, sea.surface, normal);
    float glint = (1.0 - environment.a) * glintFalloff(slope - sea.lighting.glintSlope, sea.surface.slopeVariance);

    WaterRadiance radiance;
    radiance.transmitted = scatteredLight(sea, normal, slope, cosView, aeration) * (1.0 - fresnel);
    radiance.reflected = environment.rgb * fresnel;
    radiance.glint = sea.lighting.peakGlint * glint;
    return radiance;
}
