// The sea's mesh. One small grid is instanced over the leaves of a quadtree (see SeaPatches in C++), and its vertices
// morph between levels of detail as in CDLOD (Strugar, "Continuous Distance-Dependent Level of Detail for Rendering
// Heightmaps"). The waves then move each vertex. sea.frag shades the result.
#include "sea/vertex.glsl"

// A vertex of the grid, counted in cells.
layout(location = 0) in vec2 gridPoint;
// For each instance: the patch's corner in xy and the size of its cells in z, in metres.
layout(location = 1) in vec3 patchPlacement;

// Toward a coarser patch, odd vertices slide on to even ones, so the two patches meet without a crack.
vec2 morphedRestPoint(vec2 patchCorner, float cell) {
    // The next level begins at 2. Ending a little earlier means that rounding cannot leave a morph unfinished.
    const float MORPH_ENDS = 1.99;
    vec2 point = patchCorner + gridPoint * cell;
    float morph = saturate((cellSizeAt(point) / cell - MORPH_STARTS) / (MORPH_ENDS - MORPH_STARTS));
    return point - mod(gridPoint, 2.0) * cell * morph;
}

void main() {
    vec2 restPoint = morphedRestPoint(patchPlacement.xy, patchPlacement.z);
    // The spacing depends on the point and not on the patch, so neighbouring patches filter the waves alike.
    float spacing = SPACING_PER_CELL * cellSizeAt(restPoint);
    float shadingSpacing = shadingSpacingAt(restPoint, spacing);
    emitVertex(restPoint, displaceWater(restPoint, spacing, shadingSpacing), spacing, shadingSpacing);
}
