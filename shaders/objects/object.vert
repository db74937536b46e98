// The ship and the figures.
#include "lib/shadow.glsl"
#include "lib/texture_array.glsl"
#include "objects/wetness.glsl"

layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec2 restUv;
layout(location = 3) in vec3 restColor;
// Pattern, gloss, translucency and glow.
layout(location = 4) in vec4 material;
// How far the cloth flutters here.
layout(location = 5) in float looseness;
layout(location = 6) in float bone;

uniform mat4 projection;
uniform mat4 bones[32];
uniform vec2 flutterAngles;
uniform float flutter;
uniform vec3 canvasColor;

// Not a centroid, which would upset the choice of mipmap along each edge.
out vec3 patternPlace;
flat out float patternBias;
centroid out vec3 shadowPlace;
#ifdef SHADES_EACH_PIXEL
centroid out Surface surface;
out vec3 unclampedPosition;
#else
out Lighting lighting;
#endif

const float CANVAS = 2.0;
// The wave vectors of the two ripples that run through cloth.
const vec3 SLOW_RIPPLE = vec3(2.3, 0.9, 1.3);
const vec3 FAST_RIPPLE = vec3(4.1, -1.7, -2.1);

mat4 skin() {
#ifdef SKINNED
    int first = int(bone);
    return bones[first] * (1.0 - fract(bone)) + bones[min(first + 1, 31)] * fract(bone);
#else
    return bones[0];
#endif
}

void main() {
    vec2 angles = vec2(dot(restPosition, SLOW_RIPPLE), dot(restPosition, FAST_RIPPLE)) - flutterAngles;
    vec2 heights = looseness * flutter * vec2(0.7, 0.3);
    vec3 moved = restPosition + restNormal * dot(heights, sin(angles));
    vec2 slopes = heights * cos(angles);

    mat4 toWorld = skin();
    vec3 position = (toWorld * vec4(moved, 1.0)).xyz;
    vec3 normal = normalize(mat3(toWorld) * (restNormal - slopes.x * SLOW_RIPPLE - slopes.y * FAST_RIPPLE));
    vec3 color = material.x == CANVAS ? restColor * canvasColor : restColor;
    Surface here = Surface(position, normal, color, material.y, material.z, material.w);
#ifdef SHADES_EACH_PIXEL
    surface = here;
    unclampedPosition = position;
#else
    lighting = lightingOf(wetted(here, toShip(position), vec2(0.5)), 1.0);
#endif

    // Moved off the surface on the sun's side, by a few texels of the map, or it would shadow itself.
    float clearance = 0.06 + 70.0 * shadowTexel;
    shadowPlace = shadowCoordinates(
        position + clearance * (normal * sign(dot(normal, scene.sunDirection)) + 2.2 * scene.sunDirection));
    patternPlace = vec3(restUv, material.x);
    patternBias = mipmapBias(0.3);
    gl_Position = projection * vec4(position, 1.0);
}
