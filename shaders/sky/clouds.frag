// The sky in one direction: clear air, the clouds before it, and the air below them. Alpha is how much of the clear sky shows.
#include "lib/atmosphere.glsl"
#include "lib/output.glsl"
#include "lib/random.glsl"
#include "lib/sky_map.glsl"
#include "sky/volume.glsl"

uniform sampler3D billows;
uniform vec2 billowDrift;
uniform float billowTile;
uniform int cloudSteps;
uniform int airSteps;
// Where the latest bolt struck, in the wind's axes.
uniform vec3 strike;
uniform float sunDisc;
// This picture's first texel among those of all the tiles.
uniform vec2 firstTexel;

in vec2 place;
in vec3 sight;
out vec4 color;

// A small earth, which bends the clouds down to the horizon while they can still be seen.
const float EARTH = 1.2e6;

// The means of what a ray meets, weighted by how much each part hides.
struct Cloud {
    float opacity;
    float range;
    // As in the volume.
    float sun;
    float sky;
    // Toward the inside of the billows.
    vec3 inward;
};

float rangeToHeight(vec3 ray, float height) { return EARTH * (sqrt(square(ray.y) + 2.0 * height / EARTH) - ray.y); }

vec3 amongBillows(vec3 point) { return point * vec3(1.0, 1.4, 1.0) / billowTile + vec3(billowDrift.x, 0.0, billowDrift.y); }
vec4 largeBillowsAt(vec3 point) { return textureLod(billows, amongBillows(point), 0.0) - 0.5; }

// What the billows add to the mass, and how that changes.
vec4 billowsAt(vec3 point) {
    vec4 large = largeBillowsAt(point);
    vec4 small = textureLod(billows, 4.0 * amongBillows(point) + 0.5 * large.gba, 0.0) - 0.5;
    return vec4(0.25 * large.r + 0.21 * small.r, large.gba + 0.55 * small.gba);
}

// Strides are as long as the mass says that the air is clear. The mass is taken to be linear along each, so that a
// cloud's edge falls between samples instead of on them, and needs no noise to hide the steps.
Cloud march(vec3 origin, vec3 ray) {
    const float BILLOW_REACH = 0.045, LOWEST = 0.07, OPAQUE = 0.04;
    float range = rangeToHeight(ray, scene.cloudBase + LOWEST * scene.cloudDepth), end = rangeToHeight(ray, scene.cloudBase + scene.cloudDepth);
    float haste = 1.0 / float(cloudSteps);
    // Of a metre of cloud with a mass of 1. Long strides need softer cloud.
    float extinction = 0.0045 * min(1.0 / haste, mix(22.0, 90.0, scene.cloudCover));
    vec3 start = inVolume(origin), way = ray.xzy / vec3(vec2(scene.cloudTile), scene.cloudDepth);
    float perHeight = 1.0 / scene.cloudDepth, growth = min(0.06, 2.5 * haste), trust = min(0.35 + 8.0 * haste, 0.6);
    float stride = 0.0, clear = 1.0;
    vec4 before = vec4(-1.0);
    vec3 inwardBefore = vec3(0.0), inward = vec3(0.0), sums = vec3(0.0);
#if defined(SKY_MAP) && !defined(BILLOWS_AT_EACH_STEP)
    // So small a map could not show them.
    vec4 billow = vec4(0.012, vec3(0.0));
#elif !defined(BILLOWS_AT_EACH_STEP)
    // Long strides would miss most of them. Those on one dome fray the clouds' outlines as well.
    vec4 billow = billowsAt(origin + ray * (2600.0 + 2.0 * scene.cloudBase)) * vec4(0.42, vec3(0.6)) + vec4(0.012, vec3(0.0));
#endif
    float gone = 0.5 * haste;
    // With its test at the top, llvmpipe would run a loop once more.
    do {
        range += stride;
        float rise = square(range) * (0.5 / EARTH);
#ifdef BILLOWS_AT_EACH_STEP
        vec4 billow = billowsAt(origin + ray * range + vec3(0.0, rise, 0.0));
#endif
        vec4 here = textureLod(cloudVolume, start + way * range + vec3(0.0, 0.0, rise * perHeight), 0.0);
        // By the smooth mass alone, or neighbouring rays would skip different billows, and speckle.
        float clearance = -(massOf(here) + BILLOW_REACH) * MASS_METRES;
#ifdef BILLOWS_AT_EACH_STEP
        // Billows die off quickly outside it, or they would float away as crumbs.
        billow.r += 2.5 * min(massOf(here) + 0.012, 0.0) - 0.012;
#endif
        here.r = massOf(here) + billow.r;

        float meanMass = 0.5 * square(max(here.r, 0.0) + max(before.r, 0.0)) / (abs(here.r) + abs(before.r) + 1e-6);
        float depth = extinction * meanMass * stride;
        float hidden = clear * (1.0 - 1.0 / (1.0 + depth + depth * depth));
        float entry = saturate(before.r / (before.r - max(here.r, 1e-4)));
        float lit = mix(entry, 1.0, 0.5 / (1.0 + 0.3 * depth));
        sums += hidden * vec3(range - stride * (1.0 - lit), mix(before.gb, here.gb, lit));
        inward += hidden * mix(inwardBefore, billow.gba, lit);
        clear -= hidden;

        stride = max(trust * clearance, 0.0) + range * (max(0.4 * haste, 0.005) + growth * square(gone));
        before = here;
        inwardBefore = billow.gba;
        gone += haste;
    } while (gone < 1.0 && clear > OPAQUE && range < end);
    // A low ray that runs out of steps would most likely have met more of the same.
    float unseen = clear * scene.cloudCover * saturate((end - range) / 3000.0) * step(OPAQUE, clear) * ramp(0.36, 0.12, ray.y);
    sums += unseen * vec3(range, before.gb);
    float opacity = max(1.0 - clear + unseen, 1e-4);
#ifdef BILLOWS_AT_EACH_STEP
    // The smallest are too fine to shape a cloud, but they shade it.
    inward += 0.25 * ramp(5000.0, 1000.0, sums.x / opacity) * opacity * (textureLod(billows, 11.0 * amongBillows(origin + ray * (sums.x / opacity)), 0.0).gba - 0.5);
#elif !defined(SKY_MAP)
    inward = 0.8 * inward + 0.7 * ramp(7000.0, 2000.0, sums.x / opacity) * opacity * largeBillowsAt(origin + ray * (sums.x / opacity)).gba;
#endif
    return Cloud(saturate(opacity / (1.0 - OPAQUE)), sums.x / opacity, sums.y / opacity, sums.z / opacity, inward / opacity);
}

// The share of light that drops turn through an angle (Henyey and Greenstein, 1941), with 1 for no preference.
float scattering(float cosine, float forward) {
    float spread = 1.0 + forward * forward - 2.0 * forward * cosine;
    return (1.0 - forward * forward) * inversesqrt(spread) / spread;
}

vec3 shadeCloud(Cloud cloud, vec3 ray, vec3 sun) {
    // A billow that faces the light is less deep in the cloud than the volume says.
    float through = saturate(cloud.sun * (1.0 - 0.9 * dot(cloud.inward, sun)));
    float relief = max(1.0 - dot(cloud.inward, vec3(0.0, 1.5, 0.0) + 1.3 * sun + 0.4 * ray), 0.2);
    // Light that has scattered many times gets deeper, and forgets its direction.
    float toSun = dot(ray, sun);
    float sunlight = 0.13 * square(square(through)) * (scattering(toSun, 0.62) + 1.5) + 0.12 * through * scattering(toSun, 0.35)
                   + 0.012 * sqrt(through) * relief;
    float skylight = mix(0.55, square(cloud.sky), scene.cloudDarkness * (2.0 - scene.cloudDarkness)) * relief;
    // What comes down through a cloud is the sun's light as much as the sky's.
    vec3 fromAbove = 1.9 * mix(scene.skyColor, scene.fogColor, 0.5) + 0.035 * scene.sunColor;
    return scene.sunColor * sunlight + fromAbove * (0.02 + skylight);
}

// A flash glows through the cloud around the top of its bolt, most where that is thin.
vec3 flashWithin(Cloud cloud, vec3 point) {
    vec3 toBolt = (strike + vec3(0.0, 1.6 * scene.cloudBase, 0.0) - point) / (300.0 + scene.cloudBase);
    float facing = max(1.0 - 2.0 * dot(cloud.inward, normalize(toBolt)), 0.3);
    return scene.flashLight * square(facing) * (0.2 + cloud.sky) * (0.55 / square(1.0 + lengthSquared(toBolt)) + 0.012);
}

// Far to near through the air below the clouds: beams where they part, and rain where they are thick.
vec3 throughLowerAir(vec3 light, vec3 origin, vec3 ray, vec3 sun, vec3 air) {
    const float HAZE = 4e-5, SHOWER = 5e-4, SLANT = 0.5;
    float reach = min(rangeToHeight(ray, 1.3 * scene.cloudBase), 9000.0), stride = reach / float(airSteps);
    vec3 beam = scene.sunColor * (0.12 * scattering(dot(ray, sun), 0.55) * scene.cloudCover);
    // Many steps can be staggered from pixel to pixel, which hides them. A few would turn to grain.
    float stagger = 0.5 + (airSteps > 8 ? pixelNoise(gl_FragCoord.xy + firstTexel) : 0.0);
    int i = airSteps;
    do {
        vec3 point = origin + ray * (stride * (float(i) - stagger));
        float above = cloudBaseOver(point.xz + vec2(SLANT * point.y, 0.0)).a;
        float shower = SHOWER * scene.rainfall * ramp(0.75, 1.0, above) * ramp(300.0, 1500.0, stride * float(i));
        vec3 scattered = air * mix(0.9, 0.55, shower / (shower + HAZE)) + beam * sunBetweenClouds(point, sun);
        light = mix(scattered, light, 1.0 / (1.0 + (HAZE + shower) * stride));
    } while (--i > 0);
    return light;
}

// The bolt, as an upright bar of light for the sea to mirror.
vec3 boltAlong(vec3 ray, vec3 origin) {
    const float HALF_WIDTH = 0.035, GAIN = 9.0;
    vec2 toFoot = strike.xz - origin.xz;
    float aside = distance(normalize(ray.xz + 1e-6), normalize(toFoot)) / HALF_WIDTH;
    return scene.flashLight * (GAIN / square(1.0 + aside * aside) * ramp(1.3, 0.8, ray.y * length(toFoot) / scene.cloudBase));
}

void main() {
#ifdef SKY_MAP
    vec3 direction = skyMapDirection(place);
#else
    vec3 direction = sight;
#endif
    direction = normalize(vec3(direction.x, max(direction.y, 1e-4), direction.z));
    vec3 ray = toWind(direction), sun = toWind(scene.sunDirection), origin = toWind(vec3(scene.eye.x, 0.0, scene.eye.z));
    vec3 air = haze(direction);

    // A bright veil lies high above a storm.
    vec3 light = air + square(scene.cloudCover) * (0.5 * air + scene.sunColor * (0.015 + 0.025 * scattering(dot(ray, sun), 0.7)));
#ifndef SKY_MAP
    // The sea draws the sun's own glints. The sun is never drawn smaller than a texel, only dimmer.
    const float SUN_TIGHTNESS = 16000.0, SUN_GAIN = 90.0;
    float shrinking = 1.0 / max(0.7 * SUN_TIGHTNESS * lengthSquared(dFdx(direction)), 1.0);
    light += scene.sunColor * square(1.0 - 0.85 * scene.cloudCover)
           * (sunDisc * SUN_GAIN * shrinking * square(lobe(ray, sun, SUN_TIGHTNESS * shrinking)) + (0.3 + 0.9 * sunDisc) * lobe(ray, sun, 350.0));
#endif
    const float FADING_RANGE = 26000.0;
    Cloud cloud = march(origin, ray);
    vec3 cloudLight = shadeCloud(cloud, ray, sun) + flashWithin(cloud, origin + ray * cloud.range);
    light = mix(light, mix(air, cloudLight, exp(-cloud.range / FADING_RANGE)), cloud.opacity);
    light = throughLowerAir(light, origin, ray, sun, air);

#ifdef SKY_MAP
    light += boltAlong(ray, origin);
#endif
    float clearness = exp(-fogDepthToSky(ray.y));
    color = vec4(storable(mix(air, light, clearness)), (1.0 - cloud.opacity) * clearness);
}
