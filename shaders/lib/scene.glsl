#include "lib/math.glsl"

layout(std140) uniform Scene {
#include "lib/scene_block.glsl"
} scene;

vec2 downwind() { return vec2(scene.downwindX, scene.downwindZ); }

// Between the world's (x, z) and axes along and across the wind.
vec2 toWind(vec2 v) { return vec2(dot(v, downwind()), v.y * scene.downwindX - v.x * scene.downwindZ); }
vec3 toWind(vec3 v) { return vec3(toWind(v.xz), v.y).xzy; }
vec2 fromWind(vec2 v) { return v.x * downwind() + v.y * vec2(-scene.downwindZ, scene.downwindX); }

// From a point to the eye. A view without perspective sees everything from one direction and distance.
vec3 towardEye(vec3 point) { return scene.flatAt > 0.0 ? -scene.forward * scene.flatAt : scene.eye - point; }

vec4 project(vec3 position) { return scene.viewProjection * vec4(position, 1.0); }
