#include "lib/output.glsl"
#include "lib/shadow.glsl"
#include "objects/wetness.glsl"

// Half the factor for the colour, and the factor for gloss. What is darker also lies deeper.
uniform sampler2DArray patterns;
const float GRAIN = 3.0, PLAIN = 5.0;
// How much timber there is around each place near the hull, between two corners.
uniform sampler3D occlusion;
uniform vec3 occlusionBounds[2];

in vec3 patternPlace;
flat in float patternBias;
centroid in vec3 shadowPlace;
#ifdef SHADES_EACH_PIXEL
centroid in Surface surface;
// Not a centroid, whose derivatives are wrong along an edge.
in vec3 unclampedPosition;
#else
in Lighting lighting;
#endif
out vec4 color;

// The pattern, with a finer grain for a close look.
vec4 patternAt(vec2 offset) {
    vec3 place = patternPlace + vec3(offset, 0.0);
    float grain = 2.0 * texture(patterns, vec3(place.xy * vec2(9.0, 4.0), GRAIN), patternBias).g;
    // Skin, iron and hide have none.
    return texture(patterns, place, patternBias) * vec4(vec3(mix(1.0, grain, place.z < GRAIN + 0.5 ? 0.55 : 0.0)), 1.0);
}

// Tilts the normal by how the pattern changes from pixel to pixel (Mikkelsen, 2010).
vec3 withRelief(Surface surface, vec3 position, vec4 pattern) {
    const float DEPTH = 0.01;
    vec3 normal = normalize(surface.normal), dx = dFdx(position), dy = dFdy(position);
    vec2 rise = DEPTH * (vec2(patternAt(dFdx(patternPlace.xy)).g, patternAt(dFdy(patternPlace.xy)).g) - pattern.g);
    float area = dot(dx, cross(dy, normal));
    return normalize((abs(area) + 1e-12) * normal - sign(area) * (rise.x * cross(dy, normal) + rise.y * cross(normal, dx)));
}

float opennessAt(vec3 position, vec3 normal) {
    // Asked a little off the surface, on the side that is seen, so that the surface itself hardly counts.
    const float OFFSET = 0.5, OF_ITSELF = 0.05;
    vec3 aboard = toShip(position + OFFSET * faceforward(normal, position - scene.eye, normal));
    float timber = texture(occlusion, (aboard - occlusionBounds[0]) / (occlusionBounds[1] - occlusionBounds[0])).r;
    return 1.0 / (1.0 + 7.0 * max(timber - OF_ITSELF, 0.0));
}

vec2 threadsAt(vec3 aboard) {
    float onDeck = texture(patterns, vec3(aboard.x * 0.07 + runoff, aboard.z * 0.45, PLAIN)).g;
    float onSide = texture(patterns, vec3(aboard.x * 0.9, aboard.y * 0.09 + runoff, PLAIN)).g;
    return 0.5 + 9.0 * (vec2(onDeck, onSide) - 0.5);
}

void main() {
#ifdef SHADES_EACH_PIXEL
    vec4 pattern = patternAt(vec2(0.0));
    Surface here = wetted(surface, toShip(surface.position), threadsAt(toShip(unclampedPosition)));
    here.normal = withRelief(surface, unclampedPosition, pattern);
    Lighting lighting = lightingOf(here, opennessAt(surface.position, normalize(surface.normal)));
    float sun = softlySunlit(shadowPlace, 0.0);
#else
    vec4 pattern = texture(patterns, patternPlace, patternBias);
    float sun = sunlit(shadowPlace);
#endif
    vec3 scattered = 2.0 * pattern.rgb * (lighting.shaded + lighting.sunlit * sun);
    color = vec4(storable(scattered + lighting.sheen * pattern.a + lighting.fog), 1.0);
}
