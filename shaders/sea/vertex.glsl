// What the sea's two vertex shaders hand on.
#include "sea/mesh.glsl"
#include "sea/surface.glsl"

out vec3 position;
#ifndef SHADES_EACH_PIXEL
out Surface surface;
#endif
// Programs draw patches that share edges.
invariant gl_Position;

void emit(vec3 at, Water water, float cell) {
    position = at;
#ifndef SHADES_EACH_PIXEL
    surface = surfaceAt(at, water, cell);
#endif
    gl_Position = project(at);
}
