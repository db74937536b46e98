// Reads the height function back from the GPU by transform feedback, so that it can be compared with the CPU's.
// It draws nothing. See sampleOnGpu in C++.
#include "sea/water.glsl"

// The world's x and z at which the height is wanted.
uniform vec2 point;
// The rest point of the water that is there, as the CPU solved it.
uniform vec2 rest;

out vec3 heightAndSlope;

void main() {
    const float UNFILTERED = 0.0;
    WaterPoint water = waterOf(displaceWater(rest, UNFILTERED, UNFILTERED));
    // The water may land a little beside the point, so the height is extrapolated along the slope.
    float height = water.position.y + dot(water.slope, point - water.position.xz);
    heightAndSlope = vec3(height, water.slope);
    gl_Position = vec4(0.0);
}
