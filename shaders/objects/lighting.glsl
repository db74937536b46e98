// The light on wood, canvas and hide.
#include "lib/atmosphere.glsl"
#include "sky/volume.glsl"

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 color;
    float gloss;
    // The share of light that passes through, as through canvas.
    float translucency;
    // Above 0 it shines with the lantern's flame; below 0, in its own colour.
    float glow;
};

// All but the pattern and the ship's shadow. Fog has thinned the first three.
struct Lighting {
    // What it scatters in shadow, and what the sun adds to that.
    vec3 shaded;
    vec3 sunlit;
    // What it mirrors.
    vec3 sheen;
    vec3 fog;
};

// What a light from `direction` gives: on its own side, and through the cloth on the other.
float diffuse(vec3 normal, vec3 direction, float translucency) {
    const float SCATTERED_WITHIN = 0.15;
    float cosine = dot(normal, direction);
    return max(cosine, 0.0) * (1.0 - 0.5 * translucency) + (max(-cosine, 0.0) + SCATTERED_WITHIN) * translucency;
}

// From the sky above and the sea below. The sky is brighter on the sun's side.
vec3 ambientOn(vec3 normal) {
    const float SKY_GAIN = 2.3, SUN_IN_SKY = 0.12, SUNWARD_GAIN = 0.3;
    vec3 sky = scene.ambientAbove * SKY_GAIN + scene.sunLight * SUN_IN_SKY;
    return mix(scene.ambientBelow, sky, 0.62 + 0.38 * normal.y) * (1.0 + SUNWARD_GAIN * max(dot(normal, scene.sunDirection), 0.0));
}

// What is wet mirrors the sky at a glance, and a flash draws a hard rim on it.
vec3 sheenOn(vec3 normal, vec3 toEye, vec3 lantern) {
    const float MIRRORED = 1.1, LANTERN_MIRRORED = 0.3;
    float skyward = clamp(0.65 + 2.5 * reflect(-toEye, normal).y, 0.25, 1.0);
    float rim = saturate(0.3 + dot(normal, scene.flashDirection));
    float fresnel = 0.04 + 0.8 * square(square(1.0 - saturate(dot(normal, toEye))));
    return (MIRRORED * (scene.ambientAbove * skyward + 0.6 * scene.flashLight * rim) + LANTERN_MIRRORED * lantern) * fresnel;
}

// `openness` is the share of the sky that nothing near hides.
Lighting lightingOf(Surface surface, float openness) {
    const float FLASH_SCATTERED = 0.3, FLAME_THROUGH_GLASS = 0.04, GLINT = 0.15, GLINT_TIGHTNESS = 12.0;
    // Sheets have two sides. For the rest, the margin keeps the far edge of a round thing from turning inside out.
    const float ROUND_MARGIN = -0.45;
    vec3 toEye = normalize(scene.eye - surface.position);
    vec3 normal = normalize(surface.normal);
    if (dot(normal, toEye) < (surface.translucency > 0.0 ? 0.0 : ROUND_MARGIN)) normal = -normal;

    vec3 toLantern = normalize(scene.lanternPosition - surface.position);
    vec3 lantern = lanternAt(surface.position) * diffuse(normal, toLantern, surface.translucency);
    vec3 flash = scene.flashLight * FLASH_SCATTERED * diffuse(normal, scene.flashDirection, surface.translucency);
    vec3 glow = scene.lanternLight * FLAME_THROUGH_GLASS * max(surface.glow, 0.0)
              + surface.color * scene.exposure * max(-surface.glow, 0.0);
    float glint = GLINT * surface.gloss * lobe(reflect(-toEye, normal), scene.sunDirection, GLINT_TIGHTNESS);
    vec3 sun = sunlightWith(sunBetweenClouds(surface.position)) * (surface.color * diffuse(normal, scene.sunDirection, surface.translucency) + glint);
    // Cloud spreads the sun over the sky, which fills in its shadows.
    float spread = 0.5 * square(scene.cloudCover);

    vec4 fog = fogBefore(surface.position);
    float clear = 1.0 - fog.a;
    return Lighting(clear * (surface.color * ((ambientOn(normal) + flash) * openness + lantern) + glow + sun * spread * openness),
                    clear * sun * (1.0 - spread), clear * surface.gloss * openness * sheenOn(normal, toEye, lantern), fog.rgb * fog.a);
}
