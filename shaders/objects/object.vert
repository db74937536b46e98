// The vertex shader of the ship, the crew and the creatures, in the main, reflection and shadow passes. It makes cloth
// flutter, and poses the mesh. With PER_PIXEL_SHADING it passes the Surface on to object.frag. Without, it lights the
// vertex itself, which is much cheaper in software.
#include "lib/shadow.glsl"
#include "lib/texture_array.glsl"
#include "objects/lighting.glsl"
#include "objects/patterns.glsl"
#include "objects/wetness.glsl"
#define VARYING out
#include "objects/varyings.glsl"

layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec2 restUv;
layout(location = 3) in vec3 restColor;
// The layer of the pattern, and then the gloss, translucency and emission of a Surface.
layout(location = 4) in vec4 material;
// How far the cloth moves here when `flutter` is 1, in metres.
layout(location = 5) in float looseness;
// The whole part is the index of a bone. The fraction is the weight of the next bone.
layout(location = 6) in float bone;

const int BONE_COUNT = 32;

uniform mat4 projection;
// From the space of the mesh to world space.
uniform mat4 bones[BONE_COUNT];
// The phases of the two ripples in cloth, in radians, and a factor for their height.
uniform vec2 flutterAngles;
uniform float flutter;
uniform vec3 canvasColor;

#ifdef PER_PIXEL_SHADING

void outputSurface(Surface surface) {
    vertexPosition = surface.position;
    vertexNormal = surface.normal;
    vertexAlbedo = surface.albedo;
    vertexMaterial = vec3(surface.gloss, surface.translucency, surface.emission);
    pixelCentrePosition = surface.position;
    Air air = airAt(surface.position);
    vertexCloudTransmittance = air.cloudTransmittance;
    vertexAirFog = air.fog;
}

#else

void outputSurface(Surface surface) {
    const float NO_OCCLUSION = 1.0;
    Lighting lighting = lightingOf(applyWetness(surface, MEAN_STREAKS), airAt(surface.position), NO_OCCLUSION);
    vertexAmbient = lighting.ambient;
    vertexDirect = lighting.direct;
    vertexReflected = lighting.reflected;
    vertexFog = lighting.fog;
}

#endif

#ifdef SKINNED

// Linear blend skinning, between two bones that follow each other.
mat4 meshToWorld() {
    int first = int(bone);
    int second = min(first + 1, BONE_COUNT - 1);
    return bones[first] * (1.0 - fract(bone)) + bones[second] * fract(bone);
}

#else

mat4 meshToWorld() {
    return bones[0];
}

#endif

struct MeshPoint {
    vec3 position;
    vec3 normal;
};

// Two sine waves run through cloth. They move it along its normal, and their slopes tilt the normal. Tuned by eye.
MeshPoint flutteredPoint() {
    // Wave vectors, in radians per metre.
    const vec3 LONG_RIPPLE = vec3(2.3, 0.9, 1.3);
    const vec3 SHORT_RIPPLE = vec3(4.1, -1.7, -2.1);
    const vec2 RIPPLE_WEIGHTS = vec2(0.7, 0.3);
    vec2 phases = vec2(dot(restPosition, LONG_RIPPLE), dot(restPosition, SHORT_RIPPLE)) - flutterAngles;
    vec2 amplitudes = looseness * flutter * RIPPLE_WEIGHTS;
    vec2 slopes = amplitudes * cos(phases);
    return MeshPoint(restPosition + restNormal * dot(amplitudes, sin(phases)),
                     restNormal - slopes.x * LONG_RIPPLE - slopes.y * SHORT_RIPPLE);
}

Surface posedSurface(MeshPoint point, mat4 toWorld) {
    Surface surface;
    surface.position = (toWorld * vec4(point.position, 1.0)).xyz;
    surface.normal = normalize(mat3(toWorld) * point.normal);
    surface.albedo = material.x == CANVAS_LAYER ? restColor * canvasColor : restColor;
    surface.gloss = material.y;
    surface.translucency = material.z;
    surface.emission = material.w;
    return surface;
}

void main() {
    // One value serves for all of an object. 0 is for a surface that faces the eye, and 1 for one seen edge-on.
    const float TYPICAL_GRAZING = 0.3;
    Surface surface = posedSurface(flutteredPoint(), meshToWorld());
    outputSurface(surface);
    shadowPosition = shadowCoordinates(withShadowBias(surface.position, surface.normal));
    patternCoordinates = vec3(restUv, material.x);
    patternBias = mipmapBias(TYPICAL_GRAZING);
    gl_Position = projection * vec4(surface.position, 1.0);
}
