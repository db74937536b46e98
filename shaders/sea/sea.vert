#include "sea/vertex.glsl"

// The patch's corner and the size of its cells.
layout(location = 0) in vec3 tile;

// Where the next patch is coarser, odd vertices slide on to even ones, so the two meet without a crack.
vec2 meshPoint() {
    // A little before the next level begins, so that rounding cannot leave a vertex short of its place.
    const float MORPH_ENDS = 1.99;
    vec2 gridPoint = vec2(gl_VertexID % POINTS_IN_ROW, gl_VertexID / POINTS_IN_ROW);
    vec2 point = tile.xy + gridPoint * tile.z;
    float morph = saturate((cellSizeAt(point) / tile.z - MORPH_STARTS) / (MORPH_ENDS - MORPH_STARTS));
    return point - mod(gridPoint, 2.0) * tile.z * morph;
}

void main() {
    vec2 point = meshPoint();
    float spacing = SPACING_IN_CELL * cellSizeAt(point);
    emit(point, waterFrom(point, spacing), spacing);
}
