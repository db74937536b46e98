#include "lib/scene.glsl"

// The light of the air itself. It colours horizon, fog and reflections alike, so no seam can show between them.
vec3 haze(vec3 direction) {
    float low = 1.0 / square(1.0 + 3.0 * max(direction.y, 0.0));
    float sunward = 0.5 + 0.5 * dot(direction, scene.sunDirection);
    return mix(scene.skyColor, scene.fogColor, low) * (0.62 + 0.42 * sunward * sunward)
         + scene.sunColor * (0.16 * lobe(direction, scene.sunDirection, 7.0) * (0.35 + 0.65 * low))
         + scene.flashLight * (0.005 + 0.08 * lobe(direction, scene.flashDirection, 9.0));
}

// Fog thins with height, so a ray that climbs leaves it. This is its optical depth between two heights, for each metre.
float fogBetween(float from, float to) {
    vec2 heights = max(vec2(from, to), 0.0) / scene.fogHeight;
    float span = max(abs(heights.x - heights.y), 0.01);
    return scene.fogDensity * exp(-min(heights.x, heights.y)) * (1.0 - exp(-span)) / span;
}

// Even the clearest air has this depth straight up, which pales the sky toward the horizon.
const float CLEAR_AIR = 0.012;
float fogDepthToSky(float climb) { return (scene.fogDensity * scene.fogHeight + CLEAR_AIR) / climb; }

// The colour of the fog before `position`, and how much of it the fog hides.
vec4 fogBefore(vec3 position) {
    vec3 offset = position - scene.eye;
    vec3 level = normalize(vec3(offset.x, max(offset.y, 0.0) + 1e-4, offset.z));
    return vec4(haze(level), 1.0 - exp(-length(offset) * fogBetween(scene.eye.y, position.y)));
}

// The lantern's light at `position`, on a surface that faces it.
vec3 lanternAt(vec3 position) { return scene.lanternLight / (2.5 + lengthSquared(scene.lanternPosition - position)); }

// What spray and rain scatter toward the eye. Most light goes on forward, so they shine against it.
vec3 dropletLight(vec3 position) {
    vec3 view = normalize(position - scene.eye);
    return scene.ambientAbove * vec3(1.6, 1.72, 1.76) + scene.sunLight * (0.1 + 0.25 * lobe(view, scene.sunDirection, 2.5))
         + scene.flashLight * (0.08 + 0.2 * lobe(view, scene.flashDirection, 1.5)) + 0.3 * lanternAt(position);
}
