// sea.frag discards the water inside the hull. Where the sea stands above the ship's rail, that would leave a hole to
// look into. The skirt closes it: a wall of foam from the rail up to the water, which sea.frag shades too.
#include "sea/vertex.glsl"

// A point of the rail, in the ship's space.
layout(location = 0) in vec3 onRail;
// Its v is 0 on the wall's lower edge and 1 on its upper edge.
layout(location = 2) in vec2 uv;

// Finds the water that the waves have moved to `target`, and its rest point, by damped fixed-point iteration.
WaterPoint findWaterAt(vec2 target, float spacing, out vec2 restPoint) {
    const int ITERATIONS = 7;
    const float DAMPING = 0.8;
    restPoint = target;
    WaterPoint water;
    for (int i = 0; i < ITERATIONS; ++i) {
        water = displaceWater(restPoint, spacing);
        restPoint += DAMPING * (target - water.position.xz);
    }
    return water;
}

void main() {
    // The search is expensive, so it uses a wider spacing than the mesh, and thus fewer waves. The wall reaches a
    // little above the water to cover the difference.
    const float OVERLAP = 0.1;  // metres
    vec3 rail = (scene.shipToWorld * vec4(onRail, 1.0)).xyz;
    float spacing = cellSizeAt(rail.xz);
    vec2 restPoint;
    WaterPoint water = findWaterAt(rail.xz, spacing, restPoint);

    // Where the water is below the rail, the wall has no height.
    bool isUpperEdge = uv.y > 0.5;
    float height = isUpperEdge ? water.position.y + OVERLAP : rail.y;
    water.position = vec3(rail.x, max(rail.y, height), rail.z);
    emitVertex(restPoint, water, spacing);
}
