// A sprite of spray that faces the eye, drawn out along its motion.
#include "lib/atmosphere.glsl"
#include "lib/quad.glsl"

// Its centre and radius; its smear and its turn; the opacities of its droplets and its mist.
layout(location = 0) in vec4 ball;
layout(location = 1) in vec4 motion;
layout(location = 2) in vec2 opacities;
// The height and the slope of the water below it.
layout(location = 3) in vec3 water;

out vec2 uv;
out vec3 light;
out vec2 density;
// The height above the water, in units of the distance over which it fades into it.
out float clearance;

void main() {
    vec2 corner = quadCorner();
    vec2 turned = mat2(cos(motion.w), sin(motion.w), -sin(motion.w), cos(motion.w)) * corner;
    vec3 offset = scene.right * turned.x + scene.up * turned.y;
    offset = offset * ball.w + motion.xyz * dot(offset, normalize(motion.xyz + 1e-5));

    vec4 fog = fogBefore(ball.xyz);
    uv = 0.5 + 0.5 * corner;
    // A cloud of spray shades its own underside.
    light = mix(dropletLight(ball.xyz) * (1.2 + 0.2 * turned.y), fog.rgb, fog.a);
    density = opacities;
    clearance = (ball.y + offset.y - water.x - dot(water.yz, offset.xz)) / (0.5 * ball.w);
    gl_Position = project(ball.xyz + offset);
}
