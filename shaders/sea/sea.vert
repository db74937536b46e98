#include "sea/vertex.glsl"

// A vertex of the grid, in cells; and its patch's corner and cell size.
layout(location = 0) in vec2 gridPoint;
layout(location = 1) in vec3 tile;

// Where the next patch is coarser, odd vertices slide on to even ones, so the two meet without a crack.
vec2 meshPoint() {
    // A little before the next level begins, so that rounding cannot leave a vertex short of its place.
    const float MORPH_ENDS = 1.99;
    vec2 point = tile.xy + gridPoint * tile.z;
    float morph = saturate((cellSizeAt(point) / tile.z - MORPH_STARTS) / (MORPH_ENDS - MORPH_STARTS));
    return point - mod(gridPoint, 2.0) * tile.z * morph;
}

void main() {
    vec2 point = meshPoint();
    float spacing = SPACING_IN_CELL * cellSizeAt(point);
    emit(point, waterFrom(point, spacing), spacing);
}
