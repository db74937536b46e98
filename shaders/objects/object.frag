// The fragment shader of the ship, the crew and the creatures. It combines their lighting with a pattern, such as
// planks or scales, and with the ship's shadow. With PER_PIXEL_SHADING it also does the lighting, and adds fine grain,
// bump mapping, running water and ambient occlusion. The numbers are tuned by eye.
#include "lib/output.glsl"
#include "lib/shadow.glsl"
#include "objects/lighting.glsl"
#include "objects/patterns.glsl"
#include "objects/wetness.glsl"
#define VARYING in
#include "objects/varyings.glsl"

// rgb is half the factor for the albedo, and alpha is the factor for gloss. Green is also the height for bump mapping.
uniform sampler2DArray patterns;
// Baked ambient occlusion: how much of the ship is near each point of a box. The box is two corners in ship space.
uniform sampler3D occlusion;
uniform vec3 occlusionBounds[2];
// How far the water on the ship has run, in tiles of the pattern.
uniform float runoff;

out vec4 color;

// `sunVisibility` is 0 in the ship's shadow, and 1 outside it.
vec3 combine(Lighting lighting, vec4 pattern, float sunVisibility) {
    vec3 diffuse = 2.0 * pattern.rgb * (lighting.ambient + lighting.direct * sunVisibility);
    return diffuse + lighting.reflected * pattern.a + lighting.fog;
}

#ifdef PER_PIXEL_SHADING

// The pattern, times a detail texture of fine grain for close views. Skin, iron and hide have no grain.
vec4 detailedPattern(vec2 uvOffset) {
    const vec2 GRAIN_REPEATS = vec2(9.0, 4.0);
    const float GRAIN_STRENGTH = 0.55;
    vec3 coordinates = patternCoordinates + vec3(uvOffset, 0.0);
    float grain = 2.0 * texture(patterns, vec3(coordinates.xy * GRAIN_REPEATS, GRAIN_LAYER), patternBias).g;
    float strength = coordinates.z < GRAIN_LAYER + 0.5 ? GRAIN_STRENGTH : 0.0;
    return texture(patterns, coordinates, patternBias) * vec4(vec3(mix(1.0, grain, strength)), 1.0);
}

// How much higher the pattern is one pixel to the right, and one pixel up.
vec2 patternRise(float height) {
#ifdef FINE_BUMPS
    float heightRight = detailedPattern(dFdx(patternCoordinates.xy)).g;
    float heightAbove = detailedPattern(dFdy(patternCoordinates.xy)).g;
    return vec2(heightRight, heightAbove) - height;
#else
    return vec2(dFdx(height), dFdy(height));
#endif
}

// Tilts a normal by how the height changes from pixel to pixel, so that the mesh needs no tangents (Mikkelsen, "Bump
// Mapping Unparametrized Surfaces on the GPU", 2010).
vec3 bumpedNormal(vec3 normal, float height) {
    const float BUMP_METRES = 0.01;
    vec3 positionDx = dFdx(pixelCentrePosition);
    vec3 positionDy = dFdy(pixelCentrePosition);
    vec2 rise = BUMP_METRES * patternRise(height);
    float signedArea = dot(positionDx, cross(positionDy, normal));
    vec3 gradient = sign(signedArea) * (rise.x * cross(positionDy, normal) + rise.y * cross(normal, positionDx));
    return normalize((abs(signedArea) + 1e-12) * normal - gradient);
}

// Ambient occlusion. It is read a little off the surface, on the visible side, so that the surface hardly counts.
float skyVisibilityAt(vec3 position, vec3 normal) {
    const float OFFSET_METRES = 0.5;
    const float SELF_OCCLUSION = 0.05;
    const float STRENGTH = 7.0;
    vec3 shipPosition = toShipSpace(position + OFFSET_METRES * faceforward(normal, position - scene.eye, normal));
    vec3 uvw = (shipPosition - occlusionBounds[0]) / (occlusionBounds[1] - occlusionBounds[0]);
    return 1.0 / (1.0 + STRENGTH * max(texture(occlusion, uvw).r - SELF_OCCLUSION, 0.0));
}

// Noise that is stretched and scrolled the way that water runs: along the deck, and down the side.
Streaks streaksAt(vec3 shipPosition) {
    const vec2 DECK_TILES_PER_METRE = vec2(0.07, 0.45);
    const vec2 SIDE_TILES_PER_METRE = vec2(0.9, 0.09);
    const float CONTRAST = 9.0;
    vec2 deckUv = shipPosition.xz * DECK_TILES_PER_METRE + vec2(runoff, 0.0);
    vec2 sideUv = shipPosition.xy * SIDE_TILES_PER_METRE + vec2(0.0, runoff);
    float deck = texture(patterns, vec3(deckUv, PLAIN_LAYER)).g;
    float side = texture(patterns, vec3(sideUv, PLAIN_LAYER)).g;
    return Streaks(0.5 + CONTRAST * (deck - 0.5), 0.5 + CONTRAST * (side - 0.5));
}

vec3 shadePixel() {
    vec4 pattern = detailedPattern(vec2(0.0));
    vec3 smoothNormal = normalize(vertexNormal);
    Surface dry =
        Surface(vertexPosition, vertexNormal, vertexAlbedo, vertexMaterial.x, vertexMaterial.y, vertexMaterial.z);
    Surface surface = applyWetness(dry, streaksAt(toShipSpace(pixelCentrePosition)));
    surface.normal = bumpedNormal(smoothNormal, pattern.g);
    Air air = Air(vertexCloudTransmittance, vertexAirFog);
    Lighting lighting = lightingOf(surface, air, skyVisibilityAt(surface.position, smoothNormal));
    return combine(lighting, pattern, shadowVisibilityPcf(shadowPosition, 0.0));
}

#else

vec3 shadePixel() {
    vec4 pattern = texture(patterns, patternCoordinates, patternBias);
    Lighting lighting = Lighting(vertexAmbient, vertexDirect, vertexReflected, vertexFog);
    return combine(lighting, pattern, shadowVisibility(shadowPosition));
}

#endif

void main() {
    color = vec4(storable(shadePixel()), 1.0);
}
