// A plume of spray that faces the eye, and points along its motion.
#include "lib/atmosphere.glsl"
#include "lib/quad.glsl"

// Its centre and radius; how far its motion draws it out, and ±1 to mirror it.
layout(location = 0) in vec4 ball;
layout(location = 1) in vec4 motion;
// Of its droplets and of its mist.
layout(location = 2) in vec2 opacities;
// The height and the slope of the water below it.
layout(location = 3) in vec3 water;

centroid out vec2 uv;
centroid out vec3 light;
centroid out vec2 density;
// The height above the water, in units of the distance over which it fades into it.
centroid out float clearance;

void main() {
    vec2 corner = quadCorner();
    vec2 smear = vec2(dot(motion.xyz, scene.right), dot(motion.xyz, scene.up));
    vec2 axis = normalize(smear + vec2(0.0, 1e-4));
    vec2 onScreen = (axis * ball.w + smear) * corner.y + vec2(axis.y, -axis.x) * (0.8 * ball.w * corner.x);
    vec3 offset = scene.right * onScreen.x + scene.up * onScreen.y;

    vec4 fog = fogBefore(ball.xyz);
    uv = 0.5 + 0.5 * corner * vec2(motion.w, 1.0);
    // A cloud of spray shades its own underside.
    light = mix(dropletLight(ball.xyz) * (1.05 + 0.25 * normalize(onScreen).y), fog.rgb, fog.a);
    density = opacities;
    clearance = (ball.y + offset.y - water.x - dot(water.yz, offset.xz)) / (0.5 * ball.w);
    gl_Position = project(ball.xyz + offset);
}
