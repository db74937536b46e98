// A puff of spray that faces the eye, and is drawn out along its motion.
#include "lib/atmosphere.glsl"
#include "lib/quad.glsl"

// Its centre and radius; how far its motion draws it out, and the turn of its texture.
layout(location = 0) in vec4 ball;
layout(location = 1) in vec4 motion;
// Of its droplets, its mist and its froth.
layout(location = 2) in vec3 opacities;
// The height and the slope of the water below it.
layout(location = 3) in vec3 water;

out vec3 uv;
centroid out vec3 light;
centroid out vec3 density;
// The height above the water, in units of the distance over which it fades into it.
centroid out float clearance;

void main() {
    // The rim of the texture is empty.
    vec2 corner = 0.86 * quadCorner();
    // It faces the eye and not the picture, so that it is the same on each face of a panorama.
    vec3 toEye = towardEye(ball.xyz);
    vec3 right = normalize(vec3(toEye.z, 0.0, -toEye.x) + 1e-4), up = cross(normalize(toEye), right);
    vec2 smear = vec2(dot(motion.xyz, right), dot(motion.xyz, up));
    vec2 axis = normalize(smear + vec2(0.0, 1e-4));
    vec2 onScreen = (axis * ball.w + smear) * corner.y + vec2(axis.y, -axis.x) * (ball.w * corner.x);
    vec3 offset = right * onScreen.x + up * onScreen.y;

    vec4 fog = fogBefore(ball.xyz);
    uv = vec3(0.5 + 0.5 * (corner * cos(motion.w) + vec2(-corner.y, corner.x) * sin(motion.w)), 0.0);
    // A cloud of spray shades its own underside.
    light = mix(dropletLight(ball.xyz) * (1.2 + 0.35 * normalize(onScreen).y), fog.rgb, fog.a);
    density = opacities;
    clearance = (ball.y + offset.y - water.x - dot(water.yz, offset.xz)) / (0.3 * ball.w);
    // Its near side stands for it, or a hull that it touches would slice it.
    float forward = min(1.2 * ball.w, 1.2) / length(toEye);
    gl_Position = project(ball.xyz + offset + forward * towardEye(ball.xyz + offset));
}
