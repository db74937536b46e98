// The light in the air, for every pass: the colour of the clear sky, height fog, the lantern, and what drops of water
// scatter. Positions and directions are in world space. The fog follows the Beer-Lambert law. The other formulas and
// their numbers are tuned by eye.
#include "lib/scene.glsl"

// Airlight: the light that the air itself scatters toward the eye. The sky, the fog and the reflections all use it, so
// no seam can show at the horizon.
vec3 haze(vec3 direction) {
    const float HORIZON_FALLOFF = 3.0;
    const float BRIGHTNESS_OPPOSITE_SUN = 0.62;
    const float EXTRA_BRIGHTNESS_AT_SUN = 0.42;
    const float SUN_GLOW = 0.16;
    const float SUN_GLOW_TIGHTNESS = 7.0;
    const float SUN_GLOW_ANYWHERE = 0.35;
    const float SUN_GLOW_AT_HORIZON = 0.65;
    const float FLASH_ANYWHERE = 0.005;
    const float FLASH_GLOW = 0.08;
    const float FLASH_GLOW_TIGHTNESS = 9.0;
    // Both run from 0 to 1.
    float nearHorizon = 1.0 / square(1.0 + HORIZON_FALLOFF * max(direction.y, 0.0));
    float sunward = 0.5 + 0.5 * dot(direction, scene.sunDirection);

    float skyBrightness = BRIGHTNESS_OPPOSITE_SUN + EXTRA_BRIGHTNESS_AT_SUN * sunward * sunward;
    float sunGlow = SUN_GLOW * lobe(direction, scene.sunDirection, SUN_GLOW_TIGHTNESS)
                  * (SUN_GLOW_ANYWHERE + SUN_GLOW_AT_HORIZON * nearHorizon);
    float flashGlow = FLASH_ANYWHERE + FLASH_GLOW * lobe(direction, scene.flashDirection, FLASH_GLOW_TIGHTNESS);
    return mix(scene.skyColor, scene.fogColor, nearHorizon) * skyBrightness + scene.sunAloft * sunGlow
         + scene.flashLight * flashGlow;
}

// The sun's light as its disc and its glow show it, behind the thin cloud that lies high above a storm.
vec3 sunThroughHighCloud() {
    const float OVERCAST_DIMMING = 0.85;
    return scene.sunAloft * square(1.0 - OVERCAST_DIMMING * scene.cloudCover);
}

// Exponential height fog: its mean density along a straight path between two heights, relative to that at sea level.
float meanDensity(vec2 endHeights, float scaleHeight) {
    // Avoids 0 / 0 on a level path.
    const float MIN_SPAN = 0.01;
    vec2 heights = max(endHeights, 0.0) / scaleHeight;
    float span = max(abs(heights.x - heights.y), MIN_SPAN);
    return exp(-min(heights.x, heights.y)) * (1.0 - exp(-span)) / span;
}

// The optical depth of the fog, and of the lower layer of blown spray, along a path of this length.
float opticalDepth(float pathLength, vec2 endHeights) {
    // Near the eye, spray is drawn as separate puffs, so its haze begins gradually.
    const float CLEAR_METRES = 70.0;
    float sprayFraction = pathLength / (pathLength + CLEAR_METRES);
    return pathLength * (scene.fogDensity * meanDensity(endHeights, scene.fogHeight)
                         + sprayFraction * scene.sprayDensity * meanDensity(endHeights, scene.sprayHeight));
}

// The optical depth of the fog along a ray from sea level to the sky.
float fogDepthToSky(float sinElevation) {
    // Even the clearest air has this optical depth straight up, which makes the sky pale toward the horizon.
    const float CLEAR_AIR_DEPTH = 0.012;
    float depthUpward = scene.fogDensity * scene.fogHeight + scene.sprayDensity * scene.sprayHeight;
    return (depthUpward + CLEAR_AIR_DEPTH) / sinElevation;
}

// The fog between the eye and `position`: its colour, and its opacity in alpha. It is not premultiplied.
vec4 fogTo(vec3 position) {
    vec3 offset = position - scene.eye;
    // Below the horizon, fog has the colour of the horizon.
    vec3 direction = normalize(vec3(offset.x, max(offset.y, 0.0) + 1e-4, offset.z));
    float transmittance = exp(-opticalDepth(length(offset), vec2(scene.eye.y, position.y)));
    return vec4(haze(direction), 1.0 - transmittance);
}

// The lantern's light on a surface that faces it: the inverse-square law, softened so that it is finite at the flame.
vec3 lanternAt(vec3 position) {
    const float SOFTENING_SQUARE_METRES = 2.5;
    return scene.lanternLight / (SOFTENING_SQUARE_METRES + lengthSquared(scene.lanternPosition - position));
}

// The light that spray and rain scatter toward the eye. Drops scatter mostly forward, so they are brightest against the
// light.
vec3 dropletLight(vec3 position) {
    const vec3 AMBIENT_GAIN = vec3(1.6, 1.72, 1.76);
    const float SUN_ISOTROPIC = 0.1;
    const float SUN_FORWARD = 0.25;
    const float SUN_TIGHTNESS = 2.5;
    const float FLASH_ISOTROPIC = 0.08;
    const float FLASH_FORWARD = 0.2;
    const float FLASH_TIGHTNESS = 1.5;
    const float LANTERN_GAIN = 0.3;
    vec3 view = normalize(position - scene.eye);
    float sunPhase = SUN_ISOTROPIC + SUN_FORWARD * lobe(view, scene.sunDirection, SUN_TIGHTNESS);
    float flashPhase = FLASH_ISOTROPIC + FLASH_FORWARD * lobe(view, scene.flashDirection, FLASH_TIGHTNESS);
    return scene.ambientAbove * AMBIENT_GAIN + scene.sunAtSea * sunPhase + scene.flashLight * flashPhase
         + LANTERN_GAIN * lanternAt(position);
}
