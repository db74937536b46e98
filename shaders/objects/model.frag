// Shades the user's own model, with glTF's metallic-roughness material. What is not metal is lit and wetted as the
// built-in ship is. The output has premultiplied alpha.
//
// Its macros are:
//     DEPTH_ONLY     for the shadow map
//     CUT_OUT        discards the pixels whose alpha is outside `alphaRange`
//     DETAILED       adds the normal and occlusion textures, and soft shadows
#include "lib/output.glsl"
#include "lib/shadow.glsl"
#include "objects/lighting.glsl"
#include "objects/wetness.glsl"
#define VARYING in
#include "objects/model_varyings.glsl"

// One that the material lacks is white.
uniform sampler2D baseColorMap;
uniform sampler2D metallicRoughnessMap;
uniform sampler2D emissionMap;
uniform sampler2D normalMap;
uniform sampler2D occlusionMap;
// Bit n says that the nth of those textures uses the second set of coordinates.
uniform int secondUvMask;

uniform vec2 metallicRoughnessFactors;
uniform vec3 emissionFactor;
uniform float normalScale;
uniform float occlusionStrength;
uniform vec2 alphaRange;
uniform bool isBlended;

out vec4 color;

vec2 uvOf(int slot) {
    return (secondUvMask >> slot & 1) != 0 ? uvs.zw : uvs.xy;
}

vec4 read(sampler2D map, int slot) {
    return texture(map, uvOf(slot), scene.mipmapBias);
}

#ifdef DEPTH_ONLY

vec3 shadeModel(vec3 baseColor) {
    return vec3(0.0);
}

#else
#ifdef DETAILED

// The tangents come from how the position and the uv change between pixels (Schüler, "Normal Mapping without
// Precomputed Tangents", 2006). In glTF, v runs down the image and green points up it.
vec3 mappedNormal(vec3 normal) {
    vec2 uv = uvOf(3);
    vec3 acrossY = cross(dFdy(position), normal);
    vec3 acrossX = cross(normal, dFdx(position));
    float handedness = sign(dot(dFdx(position), acrossY));
    vec3 tangent = acrossY * dFdx(uv.x) + acrossX * dFdy(uv.x);
    vec3 bitangent = acrossY * dFdx(uv.y) + acrossX * dFdy(uv.y);
    vec3 texel = 2.0 * read(normalMap, 3).xyz - 1.0;
    vec3 tilt = texel.x * tangent * inversesqrt(dot(tangent, tangent) + 1e-30)
              - texel.y * bitangent * inversesqrt(dot(bitangent, bitangent) + 1e-30);
    return normalize(normalScale * handedness * tilt + max(texel.z, 0.05) * normal);
}

float skyVisibility() {
    return mix(1.0, read(occlusionMap, 4).r, occlusionStrength);
}

float sunVisibility() {
    return shadowVisibilityPcf(shadowPosition, 0.0);
}

#else

vec3 mappedNormal(vec3 normal) {
    return normal;
}

float skyVisibility() {
    return 1.0;
}

float sunVisibility() {
    return shadowVisibility(shadowPosition);
}

#endif

// The sun's highlight over its irradiance, for a reflectance of 1: the GGX distribution, with Kelemen's visibility
// term.
float sunHighlight(vec3 normal, vec3 toEye, float roughness) {
    // The sun behind a storm is no point, so no surface gives a sharper highlight than this.
    const float MIN_ROUGHNESS = 0.18;
    vec3 halfway = normalize(toEye + scene.sunDirection + vec3(0.0, 1e-4, 0.0));
    float alphaSquared = square(square(max(roughness, MIN_ROUGHNESS)));
    float distribution = alphaSquared / square(square(saturate(dot(normal, halfway))) * (alphaSquared - 1.0) + 1.0);
    return saturate(dot(normal, scene.sunDirection)) * distribution / (4.0 * max(square(dot(halfway, toEye)), 0.1));
}

// The built-in ship has baked ambient occlusion, without which a plain model would look flat. This stands in for it:
// a face gets less of the sky as it turns down, and away from the bright side.
float skyFacing(vec3 normal) {
    const float ON_A_WALL = 0.72;
    const float UPWARD_GAIN = 0.22;
    const float SUNWARD_GAIN = 0.18;
    return ON_A_WALL + UPWARD_GAIN * normal.y + SUNWARD_GAIN * dot(normal.xz, scene.sunDirection.xz);
}

// What a metal reflects of the sky, the sea and lightning. A rough one gathers light from all around its normal.
vec3 metalSurroundings(Surface surface, vec3 toEye, float roughness) {
    const float HORIZON_SHARPNESS = 3.0;
    vec3 direction = normalize(mix(reflect(-toEye, surface.normal), surface.normal, square(roughness)) + 1e-4);
    direction.y = clamp(direction.y * mix(HORIZON_SHARPNESS, 1.0, roughness), -1.0, 1.0);
    return hemisphereLight(direction) + lightningDiffuse(surface, direction);
}

vec3 shadeModel(vec3 baseColor) {
    const float DIELECTRIC_REFLECTANCE = 0.04;
    const float ROUGHEST_GLOSS = 0.15;
    // The fraction of the sun's light that a full cover of cloud spreads over the sky.
    const float OVERCAST_SPREAD = 0.5;
    vec2 metallicRoughness = metallicRoughnessFactors * read(metallicRoughnessMap, 1).bg;
    float metallic = metallicRoughness.x;
    float roughness = metallicRoughness.y;
    vec3 normal = mappedNormal(normalize(vertexNormal + 1e-6) * (gl_FrontFacing ? 1.0 : -1.0));
    float gloss = mix(1.0, ROUGHEST_GLOSS, roughness);
    Surface surface = applyWetness(Surface(position, normal, baseColor, gloss, 0.0, 0.0), MEAN_STREAKS);
    vec3 metalColor = metallic * surface.albedo;
    surface.albedo -= metalColor;

    Air air = Air(vertexCloudTransmittance, vertexAirFog);
    float openSky = skyVisibility() * skyFacing(normal);
    float sun = sunVisibility();
    Lighting lighting = lightingOf(surface, air, openSky);

    vec3 toEye = normalize(towardEye(position));
    vec3 sunlight = sunlightBelowClouds(air.cloudTransmittance);
    float spread = OVERCAST_SPREAD * square(scene.cloudCover);
    vec3 highlight = sunlight * ((1.0 - spread) * sun * sunHighlight(normal, toEye, roughness));
    vec3 surroundings = metalSurroundings(surface, toEye, roughness) + 0.5 * spread * sunlight;
    vec3 specular = metalColor * (openSky * surroundings + highlight) + DIELECTRIC_REFLECTANCE * highlight;
    vec3 emitted = scene.exposure * emissionFactor * read(emissionMap, 2).rgb;
    return lighting.ambient + lighting.direct * sun + lighting.reflected + lighting.fog
         + (1.0 - air.fog.a) * (specular + emitted);
}

#endif

void main() {
    vec4 base = vertexColor * read(baseColorMap, 0);
    color = vec4(storable(shadeModel(base.rgb)), 1.0) * (isBlended ? base.a : 1.0);
#ifdef CUT_OUT
    // This comes last, because derivatives are undefined beside a discarded pixel.
    if (base.a < alphaRange.x || base.a >= alphaRange.y) discard;
#endif
}
