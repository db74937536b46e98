#include "lib/math.glsl"

layout(std140) uniform Scene {
#include "lib/scene_block.glsl"
} scene;

// Between the world's (x, z) and axes along and across the wind.
vec2 toWind(vec2 v) { return vec2(dot(v, scene.downwind), v.y * scene.downwind.x - v.x * scene.downwind.y); }
vec3 toWind(vec3 v) { return vec3(toWind(v.xz), v.y).xzy; }
vec2 fromWind(vec2 v) { return v.x * scene.downwind + v.y * vec2(-scene.downwind.y, scene.downwind.x); }

// From a point to the eye. A view without perspective sees everything from one direction and distance.
vec3 towardEye(vec3 point) { return scene.orthoDistance > 0.0 ? -scene.forward * scene.orthoDistance : scene.eye - point; }

vec4 project(vec3 position) { return scene.viewProjection * vec4(position, 1.0); }
