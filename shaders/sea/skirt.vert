// sea.frag discards the water inside the hull. Where the sea stands above the ship's rail, that would leave a hole to
// look into. The skirt closes it: a wall of foam from the rail up to the water, which sea.frag shades too.
#include "sea/vertex.glsl"

// A point of the rail, in the ship's space.
layout(location = 0) in vec3 onRail;
// Its v is 0 on the wall's lower edge and 1 on its upper edge.
layout(location = 2) in vec2 uv;

// The rest point of the water that the waves have moved to `target`, by damped fixed-point iteration.
vec2 findRestPoint(vec2 target, float spacing) {
    const int ITERATIONS = 6;
    const float DAMPING = 0.8;
    vec2 restPoint = target;
    for (int i = 0; i < ITERATIONS; ++i) {
        restPoint += DAMPING * (target - displaceWater(restPoint, spacing, spacing).position.xz);
    }
    return restPoint;
}

void main() {
    // The search is expensive, so it uses a wider spacing than the mesh, and thus fewer waves. The wall reaches a
    // little above the water to cover the difference.
    const float OVERLAP = 0.1;  // metres
    vec3 rail = (scene.shipToWorld * vec4(onRail, 1.0)).xyz;
    float spacing = cellSizeAt(rail.xz);
    vec2 restPoint = findRestPoint(rail.xz, spacing);
    MeshWaves waves = displaceWater(restPoint, spacing, spacing);

    // Where the water is below the rail, the wall has no height.
    bool isUpperEdge = uv.y > 0.5;
    float height = isUpperEdge ? waves.position.y + OVERLAP : rail.y;
    waves.position = vec3(rail.x, max(rail.y, height), rail.z);
    emitVertex(restPoint, waves, spacing, spacing);
}
