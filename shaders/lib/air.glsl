#include "lib/math.glsl"

// What lights the air. Its directions are along and across the wind.
struct Air {
    vec3 skyColor;
    vec3 fogColor;
    vec3 sunDirection;
    vec3 sunColor;
    vec3 flashDirection;
    vec3 flashLight;
};

// The light of the air itself. It colours horizon, fog and reflections alike, so no seam can show between them.
vec3 haze(Air air, vec3 direction) {
    float low = 1.0 / square(1.0 + 3.0 * max(direction.y, 0.0));
    float sunward = 0.5 + 0.5 * dot(direction, air.sunDirection);
    return mix(air.skyColor, air.fogColor, low) * (0.62 + 0.42 * sunward * sunward)
         + air.sunColor * (0.16 * lobe(direction, air.sunDirection, 7.0) * (0.35 + 0.65 * low))
         + air.flashLight * (0.008 + 0.1 * lobe(direction, air.flashDirection, 9.0));
}
