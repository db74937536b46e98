// What sea.vert and skirt.vert have in common: the size of the mesh's cells, and the outputs that sea.frag reads.
// With PER_PIXEL_SHADING, they pass on only the rest point. Without it, they evaluate a SeaSample for each vertex,
// which is much cheaper.
#include "sea/sea_sample.glsl"

// The six members of a CellRule, in order.
uniform vec3 cellRule[2];

// In the world.
out vec3 position;
// Different variants of the program draw patches that have edges in common.
invariant gl_Position;

#ifdef PER_PIXEL_SHADING

out vec2 interpolatedRestPoint;

void writeShadingInputs(vec2 restPoint, WaterPoint water, float spacing) {
    interpolatedRestPoint = restPoint;
}

#else

// GLSL ES does not allow a struct of structs as an output.
out Surface interpolatedSurface;
out Lighting interpolatedLighting;
out FoamAmounts interpolatedFoam;

void writeShadingInputs(vec2 restPoint, WaterPoint water, float spacing) {
    SeaSample sea = sampleSea(restPoint, water, spacing);
    interpolatedSurface = sea.surface;
    interpolatedLighting = sea.lighting;
    interpolatedFoam = sea.foam;
}

#endif

// The largest cell that is allowed at a rest point, in metres. The ship is at the origin.
float cellSizeAt(vec2 restPoint) {
    CellRule rule = CellRule(cellRule[0].x, cellRule[0].y, cellRule[0].z, cellRule[1].x, cellRule[1].y, cellRule[1].z);
    float fromEye = length(vec3(restPoint - scene.eye.xz, rule.eyeHeight));
    return cellSize(rule, fromEye, length(restPoint));
}

void emitVertex(vec2 restPoint, WaterPoint water, float spacing) {
    position = water.position;
    writeShadingInputs(restPoint, water, spacing);
    gl_Position = project(position);
}
