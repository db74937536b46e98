#include "lib/scene.glsl"
#include "sea/cells.glsl"

uniform vec4 cellRule;
uniform float largestNearCell;

float cellSizeAt(vec2 point) {
    CellRule rule = CellRule(cellRule.x, cellRule.y, cellRule.z, cellRule.w, largestNearCell);
    return cellSize(rule, length(vec3(point - scene.eye.xz, rule.eyeHeight)), length(point));
}
