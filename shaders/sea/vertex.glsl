// What the sea's two vertex shaders share.
#include "sea/surface.glsl"

// The members of a CellRule.
uniform vec3 cellRule[2];

out vec3 position;
#ifdef SHADES_EACH_PIXEL
out vec2 rest;
#else
out Surface surface;
out Foam foam;
#endif
// Programs draw patches that share edges.
invariant gl_Position;

float cellSizeAt(vec2 point) {
    CellRule rule = CellRule(cellRule[0].x, cellRule[0].y, cellRule[0].z, cellRule[1].x, cellRule[1].y, cellRule[1].z);
    return cellSize(rule, length(vec3(point - scene.eye.xz, rule.eyeHeight)), length(point));
}

void emit(vec2 point, Water water, float spacing) {
    position = water.position;
#ifdef SHADES_EACH_PIXEL
    rest = point;
#else
    surface = surfaceAt(point, water, spacing, foam);
#endif
    gl_Position = project(position);
}
