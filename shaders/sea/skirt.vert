// Where the sea stands above the rail, this wall of white water closes the hole that the hull cuts in it.
#include "sea/vertex.glsl"

layout(location = 0) in vec3 onRail;
// Its v is 1 on the upper edge.
layout(location = 2) in vec2 uv;

void main() {
    const float OVERLAP = 0.1;
    vec3 rail = (scene.shipToWorld * vec4(onRail, 1.0)).xyz;
    // It asks seven times, so with fewer terms than the mesh has. The overlap covers the difference.
    float cell = cellSizeAt(rail.xz);
    // Creeps up on the water that the waves have carried to the rail.
    vec2 point = rail.xz;
    Water water;
    for (int i = 0; i < 7; ++i) {
        water = waterFrom(point, cell);
        point += 0.8 * (rail.xz - water.position.xz);
    }
    water.position = vec3(rail.x, max(rail.y, uv.y > 0.5 ? water.position.y + OVERLAP : rail.y), rail.z);
    emit(point, water, cell);
}
