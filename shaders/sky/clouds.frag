// The sky in one direction, composited from back to front: the clear sky, the clouds, the air below them, and fog.
// Alpha is the transmittance of the clouds and the fog, by which backdrop.frag dims the sun, the moon and the stars.
//
// It draws two images. With SKY_MAP it draws the whole sky, for the sea to reflect. Without, it draws what the camera
// sees. The formulas in this file and their numbers are tuned by eye.
#include "lib/atmosphere.glsl"
#include "lib/output.glsl"
#include "lib/sky_map.glsl"
#include "sky/cloud_lighting.glsl"
#include "sky/cloud_march.glsl"
#include "sky/lower_air.glsl"
#include "sky/phase.glsl"
#include "sky/ray.glsl"

// 1 for the moon, and 0 for the sun.
uniform float moon;

in vec2 uv;
in vec3 viewRay;
out vec4 color;

#ifdef SKY_MAP

vec3 pixelDirection() {
    return skyMapDirection(uv);
}

// The sea draws the sun's glints itself, so the map leaves the sun out.
vec3 withSun(vec3 radiance, Ray ray, vec3 toSun) {
    return radiance;
}

// The lightning bolt, as an upright bar of light for the sea to reflect.
vec3 withBolt(vec3 radiance, Ray ray) {
    const float HALF_WIDTH_RADIANS = 0.035;
    const float GAIN = 9.0;
    const float FADE_START_IN_CLOUD_BASES = 0.8;
    const float FADE_END_IN_CLOUD_BASES = 1.3;
    vec2 toStrike = strike.xz - ray.origin.xz;
    float sideways = distance(normalize(ray.direction.xz + 1e-6), normalize(toStrike)) / HALF_WIDTH_RADIANS;
    float height = ray.direction.y * length(toStrike) / scene.cloudBase;
    float fade = ramp(FADE_END_IN_CLOUD_BASES, FADE_START_IN_CLOUD_BASES, height);
    return radiance + scene.flashLight * (GAIN / square(1.0 + sideways * sideways) * fade);
}

#else

vec3 pixelDirection() {
    return viewRay;
}

// The glow around the sun. backdrop.frag draws its disc.
vec3 withSun(vec3 radiance, Ray ray, vec3 toSun) {
    const float TIGHTNESS = 350.0;
    const float SUN_GLOW = 1.2;
    const float MOON_GLOW = 0.3;
    return radiance + sunThroughHighCloud() * (mix(SUN_GLOW, MOON_GLOW, moon) * lobe(ray.direction, toSun, TIGHTNESS));
}

// The camera sees the real bolt, which stroke.vert draws.
vec3 withBolt(vec3 radiance, Ray ray) {
    return radiance;
}

#endif

// A ray that points down sees the sky of the horizon.
vec3 clampAboveHorizon(vec3 direction) {
    return normalize(vec3(direction.x, max(direction.y, 1e-4), direction.z));
}

// A thin, bright layer of cloud lies high above a storm, and shows through its gaps.
vec3 highCloudRadiance(Ray ray, vec3 toSun, vec3 airlight) {
    const float AIRLIGHT_GAIN = 0.5;
    const float ISOTROPIC_GAIN = 0.015;
    const float FORWARD_GAIN = 0.025;
    const float ANISOTROPY = 0.7;
    float scattering = ISOTROPIC_GAIN + FORWARD_GAIN * henyeyGreenstein(dot(ray.direction, toSun), ANISOTROPY);
    return square(scene.cloudCover) * (AIRLIGHT_GAIN * airlight + scene.sunAloft * scattering);
}

// Aerial perspective: a distant cloud takes the colour of the air, by the Beer-Lambert law.
vec3 applyAerialPerspective(vec3 radiance, float range, vec3 airlight) {
    const float FALLOFF_METRES = 26000.0;
    return mix(airlight, radiance, exp(-range / FALLOFF_METRES));
}

void main() {
    vec3 worldDirection = clampAboveHorizon(pixelDirection());
    Ray ray = Ray(toSky(vec3(scene.eye.x, 0.0, scene.eye.z)), toSky(worldDirection));
    vec3 toSun = toSky(scene.sunDirection);
    vec3 airlight = haze(worldDirection);

    vec3 radiance = airlight + highCloudRadiance(ray, toSun, airlight);
    radiance = withSun(radiance, ray, toSun);

    CloudHit cloud = marchClouds(ray);
    vec3 cloudRadiance = applyAerialPerspective(shadeCloud(cloud, ray, toSun), cloud.range, airlight);
    radiance = mix(radiance, cloudRadiance, cloud.opacity);

    radiance = applyLowerAir(radiance, ray, toSun, airlight);
    radiance = withBolt(radiance, ray);

    float fogTransmittance = exp(-fogDepthToSky(ray.direction.y));
    radiance = mix(airlight, radiance, fogTransmittance);
    color = vec4(storable(radiance), (1.0 - cloud.opacity) * fogTransmittance);
}
