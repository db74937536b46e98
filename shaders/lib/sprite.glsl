#include "lib/atmosphere.glsl"
#include "lib/quad.glsl"
#include "lib/random.glsl"
#include "lib/sea.glsl"

out vec2 uv;
out vec3 light;
// The opacities of its droplets and of its mist.
out vec2 density;
// The height above the water, in units of the distance over which it fades into it.
out float clearance;

// A sprite of spray that faces the eye, drawn out along `smear`.
void emitSprite(vec3 centre, float radius, vec3 smear, float turn, vec2 opacities) {
    vec2 corner = quadCorner();
    vec2 turned = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner;
    vec3 offset = (normalize(scene.right) * turned.x + normalize(scene.up) * turned.y) * radius;
    vec3 point = centre + offset + smear * dot(offset, normalize(smear + 1e-5)) / radius;

    vec4 fog = fogBefore(centre);
    uv = 0.5 + 0.5 * corner;
    light = mix(dropletLight(centre) * 1.25, fog.rgb, fog.a);
    // It thins out before it can fill the lens.
    density = opacities * smoothstep(1.5, 5.0, distance(centre, scene.eye) / radius);
    clearance = (point.y - heightAt(point.xz, 0.0)) / (0.5 * radius);
    gl_Position = density.x + density.y > 0.004 ? project(point) : NOWHERE;
}
