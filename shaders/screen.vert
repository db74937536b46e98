// One triangle that covers the viewport, at the far plane.
#include "lib/scene.glsl"

out vec2 place;
out vec3 ray;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(place * 2.0 - 1.0, 1.0, 1.0);
    ray = scene.forward + scene.right * gl_Position.x + scene.up * gl_Position.y;
}
