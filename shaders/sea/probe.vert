// Reads the sea's own height function back from the GPU.
#include "sea/water.glsl"

uniform vec2 point;

out vec3 heightAndSlope;

void main() {
    Water water = waterAt(point, 0.0);
    heightAndSlope = vec3(water.height, water.slope);
    gl_Position = vec4(0.0);
}
