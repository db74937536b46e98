#include "lib/air.glsl"
#include "lib/scene.glsl"

Air sceneAir() {
    return Air(scene.skyColor, scene.fogColor, toWind(scene.sunDirection), scene.sunColor,
               toWind(scene.flashDirection), scene.flashLight);
}

// The colour of the fog before `position`, and how much of it the fog hides.
vec4 fogBefore(vec3 position) {
    vec3 offset = position - scene.eye;
    vec3 level = normalize(vec3(offset.x, max(offset.y, 0.0) + 1e-4, offset.z));
    return vec4(haze(sceneAir(), toWind(level)), 1.0 - exp(-length(offset) * scene.fogDensity));
}

// The lantern's light at `position`, on a surface that faces it.
vec3 lanternAt(vec3 position) { return scene.lanternLight / (2.5 + lengthSquared(scene.lanternPosition - position)); }

// What spray and rain scatter toward the eye. Most light goes on forward, so they shine against it.
vec3 dropletLight(vec3 position) {
    vec3 view = normalize(position - scene.eye);
    return scene.ambientAbove * 1.4 + scene.sunLight * (0.25 + 0.7 * lobe(view, scene.sunDirection, 2.5))
         + scene.flashLight * (0.08 + 0.2 * lobe(view, scene.flashDirection, 1.5)) + 0.5 * lanternAt(position);
}
