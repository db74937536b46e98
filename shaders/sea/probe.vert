// Reads the sea's own height function back from the GPU.
#include "sea/water.glsl"

uniform vec2 point;
// Where the CPU says that the water at that point rests.
uniform vec2 rest;

out vec3 heightAndSlope;

void main() {
    Water water = waterFrom(rest, 0.0);
    heightAndSlope = vec3(water.position.y + dot(water.slope, point - water.position.xz), water.slope);
    gl_Position = vec4(0.0);
}
