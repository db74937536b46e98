// The uniform block that every pass shares, and the conversions between its spaces.
#include "lib/math.glsl"

layout(std140) uniform Scene {
#include "lib/scene_block.glsl"
} scene;

// From the world's (x, z) to axes along and across the wind.
vec2 toWind(vec2 v) {
    return vec2(dot(v, scene.downwind), v.y * scene.downwind.x - v.x * scene.downwind.y);
}

// From the world to the axes of the clouds, which do not turn with the wind. y stays up.
vec3 toSky(vec3 v) {
    return vec3(dot(v.xz, scene.skyAxis), v.y, v.z * scene.skyAxis.x - v.x * scene.skyAxis.y);
}

vec2 fromWind(vec2 v) {
    return v.x * scene.downwind + v.y * vec2(-scene.downwind.y, scene.downwind.x);
}

// The vector from a point to the eye. An orthographic view sees everything from one direction and distance.
vec3 towardEye(vec3 point) {
    return scene.orthoDistance > 0.0 ? -scene.forward * scene.orthoDistance : scene.eye - point;
}

// From the world to clip space.
vec4 project(vec3 position) {
    return scene.viewProjection * vec4(position, 1.0);
}
