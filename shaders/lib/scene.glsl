#define SHARED
#define Real float

const float PI = 3.14159265;
const float GRAVITY = 9.81;

layout(std140) uniform Scene {
#include "lib/scene_block.glsl"
} scene;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float lengthSquared(vec3 v) { return dot(v, v); }

vec2 downwind() { return vec2(scene.downwindX, scene.downwindZ); }

// Between the world's (x, z) and axes along and across the wind.
vec2 toWind(vec2 v) { return vec2(dot(v, downwind()), v.y * scene.downwindX - v.x * scene.downwindZ); }
vec2 fromWind(vec2 v) { return v.x * downwind() + v.y * vec2(-scene.downwindZ, scene.downwindX); }

vec4 project(vec3 position) { return scene.viewProjection * vec4(position, 1.0); }

// A place outside the view, for the corners of a quad that is not to be drawn.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
