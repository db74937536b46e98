// Where the sea stands above the rail, this wall of white water closes the hole that the hull cuts in it.
#include "sea/vertex.glsl"

layout(location = 0) in vec3 onRail;
// Its v is 1 on the upper edge.
layout(location = 2) in vec2 uv;

void main() {
    const float OVERLAP = 0.1;
    vec3 rail = (scene.shipToWorld * vec4(onRail, 1.0)).xyz;
    float cell = cellSizeAt(rail.xz);
    Water water = waterAt(rail.xz, cell);
    emit(vec3(rail.x, max(rail.y, uv.y > 0.5 ? water.height + OVERLAP : rail.y), rail.z), water, cell);
}
