// The lighting of the ship, the crew and the creatures: Lambertian diffuse light that can also pass through cloth, a
// hemisphere of ambient light, and a Fresnel reflection of the sky. The lights are the sun, lightning and the lantern.
//
// It runs in object.frag with PER_PIXEL_SHADING, and otherwise in object.vert (Gouraud shading). The model is not
// physically based, and its numbers are tuned by eye.
#include "lib/atmosphere.glsl"
#include "sky/volume.glsl"

// In world space.
struct Surface {
    vec3 position;
    vec3 normal;
    vec3 albedo;
    // The strength of reflections.
    float gloss;
    // The fraction of light that passes through, as through canvas.
    float translucency;
    // Above 0 the surface emits the lantern's light. Below 0 it emits its own colour.
    float emission;
};

// The light that reaches the eye, in parts, so that object.frag can apply the pattern and the shadow for each pixel.
// Fog has already dimmed the first three.
struct Lighting {
    // The light that is there even in the ship's shadow.
    vec3 ambient;
    // What the sun adds outside that shadow.
    vec3 direct;
    vec3 reflected;
    // The light of the fog itself.
    vec3 fog;
};

// What lies between a surface and the sun or the eye. It changes so slowly that it is always found per vertex.
struct Air {
    float cloudTransmittance;
    // The fog's light in rgb, and its opacity in alpha.
    vec4 fog;
};

Air airAt(vec3 position) {
    return Air(cloudShadow(position), fogTo(position));
}

// Flips a normal that faces away from the eye, because cloth has two sides.
vec3 visibleNormal(Surface surface, vec3 toEye) {
    // Smooth normals face slightly away at the outline of a solid, and must not flip there.
    const float MIN_COSINE_OF_SOLID = -0.45;
    vec3 normal = normalize(surface.normal);
    float minCosine = surface.translucency > 0.0 ? 0.0 : MIN_COSINE_OF_SOLID;
    return dot(normal, toEye) < minCosine ? -normal : normal;
}

// Lambert's cosine law on the side of the light, plus what passes through to the other side.
float twoSidedDiffuse(vec3 normal, vec3 toLight, float translucency) {
    const float REFLECTION_LOSS = 0.5;
    // Cloth glows a little even when the light only grazes it.
    const float SUBSURFACE_GLOW = 0.15;
    float cosine = dot(normal, toLight);
    float reflected = max(cosine, 0.0) * (1.0 - REFLECTION_LOSS * translucency);
    float transmitted = (max(-cosine, 0.0) + SUBSURFACE_GLOW) * translucency;
    return reflected + transmitted;
}

// Hemisphere lighting, from the sky above and the sea below. It is brighter on the side of the sun.
vec3 hemisphereLight(vec3 normal) {
    const float SKY_GAIN = 2.3;
    const float SUN_IN_SKY = 0.12;
    const float SKY_FRACTION_ON_WALL = 0.62;
    const float SKY_FRACTION_SLOPE = 0.38;
    const float SUNWARD_GAIN = 0.3;
    vec3 sky = scene.ambientAbove * SKY_GAIN + scene.sunAtSea * SUN_IN_SKY;
    float skyFraction = SKY_FRACTION_ON_WALL + SKY_FRACTION_SLOPE * normal.y;
    float sunward = max(dot(normal, scene.sunDirection), 0.0);
    return mix(scene.ambientBelow, sky, skyFraction) * (1.0 + SUNWARD_GAIN * sunward);
}

vec3 lanternDiffuse(Surface surface, vec3 normal) {
    vec3 toLantern = normalize(scene.lanternPosition - surface.position);
    return lanternAt(surface.position) * twoSidedDiffuse(normal, toLantern, surface.translucency);
}

vec3 lightningDiffuse(Surface surface, vec3 normal) {
    const float GAIN = 0.3;
    return scene.flashLight * GAIN * twoSidedDiffuse(normal, scene.flashDirection, surface.translucency);
}

// The sun's diffuse light and a Phong-style highlight, in the shadow of the clouds but not in that of the ship.
vec3 sunRadiance(Surface surface, vec3 normal, vec3 toEye, float cloudTransmittance) {
    const float HIGHLIGHT_GAIN = 0.15;
    const float HIGHLIGHT_TIGHTNESS = 12.0;
    vec3 reflection = reflect(-toEye, normal);
    float highlight = HIGHLIGHT_GAIN * surface.gloss * lobe(reflection, scene.sunDirection, HIGHLIGHT_TIGHTNESS);
    vec3 diffuse = surface.albedo * twoSidedDiffuse(normal, scene.sunDirection, surface.translucency);
    return sunlightBelowClouds(cloudTransmittance) * (diffuse + highlight);
}

vec3 emittedRadiance(Surface surface) {
    const float LANTERN_GLASS_GAIN = 0.04;
    return scene.lanternLight * LANTERN_GLASS_GAIN * max(surface.emission, 0.0)
         + surface.albedo * scene.exposure * max(-surface.emission, 0.0);
}

// Schlick's approximation (1994), changed to a fourth power and a lower peak, which suit a rough surface.
float roughFresnel(float cosView) {
    const float HEAD_ON_REFLECTANCE = 0.04;
    const float GRAZING_GAIN = 0.8;
    return HEAD_ON_REFLECTANCE + GRAZING_GAIN * square(square(1.0 - saturate(cosView)));
}

// What a glossy surface reflects: the sky, the lantern, and lightning, which gives it a hard rim light.
vec3 environmentReflection(vec3 normal, vec3 toEye, vec3 lantern) {
    const float SKY_GAIN = 1.1;
    const float SEA_BRIGHTNESS = 0.25;
    const float HORIZON_BRIGHTNESS = 0.65;
    const float HORIZON_SHARPNESS = 2.5;
    const float RIM_GAIN = 0.6;
    const float RIM_WRAP = 0.3;
    const float LANTERN_GAIN = 0.3;
    float brightness = clamp(HORIZON_BRIGHTNESS + HORIZON_SHARPNESS * reflect(-toEye, normal).y, SEA_BRIGHTNESS, 1.0);
    float rim = saturate(RIM_WRAP + dot(normal, scene.flashDirection));
    vec3 sky = scene.ambientAbove * brightness + RIM_GAIN * scene.flashLight * rim;
    return (SKY_GAIN * sky + LANTERN_GAIN * lantern) * roughFresnel(dot(normal, toEye));
}

// `skyVisibility` is the ambient occlusion: 1 in the open, and 0 where near things hide the whole sky.
Lighting lightingOf(Surface surface, Air air, float skyVisibility) {
    // Clouds spread some of the sun's light over the sky, and that part fills in the shadows.
    const float OVERCAST_INDIRECT_FRACTION = 0.5;
    float indirectFraction = OVERCAST_INDIRECT_FRACTION * square(scene.cloudCover);

    vec3 toEye = normalize(scene.eye - surface.position);
    vec3 normal = visibleNormal(surface, toEye);
    vec3 lantern = lanternDiffuse(surface, normal);
    vec3 sky = (hemisphereLight(normal) + lightningDiffuse(surface, normal)) * skyVisibility;
    vec3 sun = sunRadiance(surface, normal, toEye, air.cloudTransmittance);
    vec3 ambient = surface.albedo * (sky + lantern) + emittedRadiance(surface) + sun * indirectFraction * skyVisibility;

    float transmittance = 1.0 - air.fog.a;
    Lighting result;
    result.ambient = transmittance * ambient;
    result.direct = transmittance * sun * (1.0 - indirectFraction);
    result.reflected = transmittance * surface.gloss * skyVisibility * environmentReflection(normal, toEye, lantern);
    result.fog = air.fog.rgb * air.fog.a;
    return result;
}
