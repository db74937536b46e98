// Puts the image that clouds.frag drew behind the scene. That image has a low resolution, so what must be sharp is
// added here: the sun's disc with SUN, the moon and the stars with NIGHT, and with HDRI a sun that is bright enough to
// light another scene. SCUD adds the low, fast cloud in front of it all.
#include "lib/atmosphere.glsl"
#include "sky/night.glsl"
#include "sky/scud.glsl"

// Radiance, and in alpha the transmittance of the clouds and the fog.
uniform sampler2D clouds;
// With FADES, an earlier image that a moving window still shows in part.
uniform sampler2D fadingClouds;
uniform float fadingWeight;
// The size of a pixel of the environment map, in radians.
uniform float hdriPixelAngle;

in vec3 cloudCoordinates;
in vec3 fadingCoordinates;
in vec3 viewRay;
out vec4 color;

// The sun's disc. One that would be smaller than a pixel is drawn wider and dimmer. Tuned by eye.
vec3 sunDisc(vec3 direction) {
    const float TIGHTNESS = 16000.0;
    const float GAIN = 80.0;
    const float FOOTPRINT_WEIGHT = 1.2;
    float concentration = 1.0 / max(FOOTPRINT_WEIGHT * TIGHTNESS * square(scene.pixelAngle), 1.0);
    float profile = square(lobe(direction, scene.sunDirection, TIGHTNESS * concentration));
    return sunThroughHighCloud() * (GAIN * concentration * profile);
}

// The sun or the moon, with the power that lights the scene. A white surface that faces it shows `sunAloft`, so its
// irradiance is π times that. The disc keeps this power when it widens to span a few pixels, or to fit a half float.
vec3 fullPowerSun(vec3 direction) {
    // With its soft edge, this looks as wide as the real sun.
    const float SUN_RADIUS_RADIANS = 0.008;
    const float MIN_RADIUS_PIXELS = 2.0;
    // This leaves room for the sky behind the disc.
    const float MAX_DISC_RADIANCE = 0.75 * MAX_RADIANCE;
    // The mean of `profile` over the disc.
    const float PROFILE_MEAN = 1.0 / 3.0;
    float maxChannel = max(max(scene.sunAloft.r, scene.sunAloft.g), scene.sunAloft.b);
    float radius = max(mix(SUN_RADIUS_RADIANS, MOON_RADIUS_RADIANS, moon), MIN_RADIUS_PIXELS * hdriPixelAngle);
    float squaredRadius = max(square(radius), maxChannel / (PROFILE_MEAN * MAX_DISC_RADIANCE));
    float profile = square(saturate(1.0 - lengthSquared(direction - scene.sunDirection) / squaredRadius));
    return scene.sunAloft * (profile / (PROFILE_MEAN * squaredRadius));
}

void main() {
    vec4 sky = textureProj(clouds, cloudCoordinates);
#ifdef FADES
    sky = mix(sky, textureProj(fadingClouds, fadingCoordinates), fadingWeight);
#endif
    float transmittance = sky.a;
    vec3 direction = normalize(viewRay);
    vec3 radiance = sky.rgb;
#ifdef SUN
    radiance += transmittance * sunDisc(direction);
#endif
#ifdef NIGHT
    radiance += transmittance * moonAndStars(direction);
#endif
#ifdef HDRI
    radiance += transmittance * fullPowerSun(direction);
#endif
#ifdef SCUD
    vec4 scud = scudAlong(direction);
    radiance = mix(radiance, scud.rgb, scud.a);
#endif
    color = vec4(min(radiance, MAX_RADIANCE), 1.0);
}
