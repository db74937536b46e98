// The ship and the figures.
#include "lib/atmosphere.glsl"
#include "lib/shadow.glsl"

layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec2 restUv;
layout(location = 3) in vec3 restColor;
layout(location = 4) in vec4 restFinish;
layout(location = 5) in vec4 cloth;
layout(location = 6) in float bone;

uniform mat4 projection;
uniform mat4 bones[32];
// The angles of the two flutters; how hard they are; and how full the sails are.
uniform vec4 flutter;
uniform vec3 canvasColor;

out vec3 position;
out vec3 normal;
out vec2 uv;
out vec3 tint;
out vec4 finish;
out vec3 shadowPlace;
out vec4 fog;

const float CANVAS = 2.0;

mat4 skin() {
#ifdef SKINNED
    int first = int(bone);
    return bones[first] * (1.0 - fract(bone)) + bones[first + 1] * fract(bone);
#else
    return bones[0];
#endif
}

void main() {
    const vec3 SLOW_RIPPLE = vec3(2.3, 0.9, 1.3);
    const vec3 FAST_RIPPLE = vec3(4.1, -1.7, -2.1);
    vec2 angles = vec2(dot(restPosition, SLOW_RIPPLE), dot(restPosition, FAST_RIPPLE)) - flutter.xy;
    vec2 heights = cloth.w * flutter.z * vec2(0.7, 0.3);
    vec3 moved = restPosition + cloth.xyz * (flutter.w - 1.0) + restNormal * dot(heights, sin(angles));
    vec2 slopes = heights * cos(angles);

    mat4 toWorld = skin();
    position = (toWorld * vec4(moved, 1.0)).xyz;
    normal = normalize(mat3(toWorld) * (restNormal - slopes.x * SLOW_RIPPLE - slopes.y * FAST_RIPPLE));
    uv = restUv;
    tint = restFinish.x == CANVAS ? restColor * canvasColor : restColor;
    finish = restFinish;
    // Moved off the surface on the sun's side, or it would shadow itself.
    shadowPlace = shadowCoordinates(position + normal * (0.16 * sign(dot(normal, scene.sunDirection))) + scene.sunDirection * 0.15);
    fog = fogBefore(position);
    gl_Position = projection * vec4(position, 1.0);
}
