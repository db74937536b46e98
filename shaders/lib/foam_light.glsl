// The light that leaves foam, both on the water and in the heaps that stand on it. The gains are tuned by eye.
#include "lib/atmosphere.glsl"

// Wrap lighting. Foam is a heap of bubbles, so light reaches a little way round to its far side.
float foamDiffuse(vec3 normal, vec3 toLight) {
    const float WRAP = 0.2;
    return saturate(WRAP + dot(normal, toLight));
}

// The eye adapts to coloured light and still sees foam and spray as white, which a picture must do for it.
vec3 adaptedToWhite(vec3 light) {
    const float ADAPTATION = 0.55;
    return mix(light, vec3(dot(light, vec3(1.0 / 3.0))), ADAPTATION);
}

// `skyFraction` is how much of the sky's light falls on it, which is 1 on open, level water.
vec3 lightFromFoam(vec3 position, vec3 normal, float skyFraction, vec3 sunlight) {
    const vec3 ALBEDO = vec3(0.87, 0.93, 0.95);
    const float SKY_GAIN = 1.9;
    // With more, sunlit foam would be too near to white for its relief to show.
    const float SUN_GAIN = 0.65;
    const float FLASH_GAIN = 0.3;
    const float LANTERN_GAIN = 0.5;
    vec3 fromSky = scene.ambientAbove * (SKY_GAIN * skyFraction);
    vec3 fromSun = sunlight * (SUN_GAIN * foamDiffuse(normal, scene.sunDirection));
    vec3 fromFlash = scene.flashLight * FLASH_GAIN * foamDiffuse(normal, scene.flashDirection);
    vec3 light = fromSky + fromSun + fromFlash + LANTERN_GAIN * lanternAt(position);
    return ALBEDO * adaptedToWhite(light);
}
