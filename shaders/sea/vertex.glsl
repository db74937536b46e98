// What the sea's two vertex shaders hand on.
#include "sea/mesh.glsl"
#include "sea/surface.glsl"
#include "sea/weather.glsl"

flat out Weather weather;
out vec3 position;
#ifdef SHADES_EACH_PIXEL
out vec2 rest;
#else
out Surface surface;
out Foam foam;
#endif
// Programs draw patches that share edges.
invariant gl_Position;

void emit(vec2 point, Water water, float spacing) {
    weather = theWeather();
    position = water.position;
#ifdef SHADES_EACH_PIXEL
    rest = point;
#else
    surface = surfaceAt(point, water, spacing, foam);
#endif
    gl_Position = project(position);
}
