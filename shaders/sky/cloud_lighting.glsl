// Shades the CloudHit that cloud_march.glsl found, with light from the sun, the sky and lightning. Directions are in
// wind space. Apart from the phase function, the formulas and their numbers are tuned by eye.
#include "sky/cloud_march.glsl"
#include "sky/phase.glsl"

// Where the latest lightning bolt met the sea, in wind space.
uniform vec3 strike;

// A factor for diffuse light, which is above 1 where a billow faces up, toward the sun, or away from the eye.
float billowShading(CloudHit cloud, Ray ray, vec3 toSun) {
    const vec3 UPWARD = vec3(0.0, 1.5, 0.0);
    const float SUNWARD = 1.3;
    const float BACKLIT = 0.4;
    const float MIN_SHADING = 0.2;
    vec3 toLight = UPWARD + SUNWARD * toSun + BACKLIT * ray.direction;
    return max(1.0 - dot(cloud.gradient, toLight), MIN_SHADING);
}

// The fraction of the sun's light that the cloud scatters toward the eye. Three terms approximate multiple scattering:
// light that has scattered more often gets deeper into the cloud, and keeps less of its direction.
float sunScattering(CloudHit cloud, Ray ray, vec3 toSun, float shading) {
    const float BILLOW_DEPTH = 0.9;
    const float SINGLE_WEIGHT = 0.13;
    const float SINGLE_ANISOTROPY = 0.62;
    const float SINGLE_ISOTROPIC_PART = 1.5;
    const float MULTIPLE_WEIGHT = 0.12;
    const float MULTIPLE_ANISOTROPY = 0.35;
    const float DIFFUSE_WEIGHT = 0.012;
    // A billow that faces the sun is less deep in the cloud than the volume says.
    float fourthRoot = saturate(cloud.sunTransmittanceRoot * (1.0 - BILLOW_DEPTH * dot(cloud.gradient, toSun)));
    float cosAngle = dot(ray.direction, toSun);
    float singlePhase = henyeyGreenstein(cosAngle, SINGLE_ANISOTROPY) + SINGLE_ISOTROPIC_PART;
    float single = SINGLE_WEIGHT * square(square(fourthRoot)) * singlePhase;
    float multiple = MULTIPLE_WEIGHT * fourthRoot * henyeyGreenstein(cosAngle, MULTIPLE_ANISOTROPY);
    float diffuse = DIFFUSE_WEIGHT * sqrt(fourthRoot) * shading;
    return single + multiple + diffuse;
}

// The diffuse light that comes down through the cloud. Part of it is sunlight.
vec3 ambientInCloud(CloudHit cloud, float shading) {
    const float SKY_GAIN = 1.9;
    const float SUN_GAIN = 0.035;
    const float MIN_FRACTION = 0.02;
    // With a darkness of 0, this fraction arrives everywhere, however thick the cloud is.
    const float UNSHADOWED_FRACTION = 0.55;
    // An ease-out curve, so that low settings already show.
    float darkness = scene.cloudDarkness * (2.0 - scene.cloudDarkness);
    float fraction = mix(UNSHADOWED_FRACTION, square(cloud.skylightRoot), darkness) * shading;
    vec3 fromAbove = SKY_GAIN * mix(scene.skyColor, scene.fogColor, 0.5) + SUN_GAIN * scene.sunAloft;
    return fromAbove * (MIN_FRACTION + fraction);
}

// Lightning is a point light above the top of its bolt. It glows most where the cloud is thin.
vec3 lightningInCloud(CloudHit cloud, Ray ray) {
    const float HEIGHT_IN_CLOUD_BASES = 1.6;
    const float MIN_RADIUS_METRES = 300.0;
    const float BILLOW_CONTRAST = 2.0;
    const float MIN_FACING = 0.3;
    const float THICK_CLOUD_GLOW = 0.2;
    const float NEAR_GLOW = 0.55;
    const float FAR_GLOW = 0.012;
    vec3 source = strike + vec3(0.0, HEIGHT_IN_CLOUD_BASES * scene.cloudBase, 0.0);
    // In radii of the glow.
    vec3 toSource = (source - pointAlong(ray, cloud.range)) / (MIN_RADIUS_METRES + scene.cloudBase);
    float facing = max(1.0 - BILLOW_CONTRAST * dot(cloud.gradient, normalize(toSource)), MIN_FACING);
    float falloff = NEAR_GLOW / square(1.0 + lengthSquared(toSource)) + FAR_GLOW;
    return scene.flashLight * square(facing) * (THICK_CLOUD_GLOW + cloud.skylightRoot) * falloff;
}

vec3 shadeCloud(CloudHit cloud, Ray ray, vec3 toSun) {
    float shading = billowShading(cloud, ray, toSun);
    vec3 sunlight = scene.sunAloft * sunScattering(cloud, ray, toSun, shading);
    return sunlight + ambientInCloud(cloud, shading) + lightningInCloud(cloud, ray);
}
