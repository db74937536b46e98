// Shrinks the picture, with four looks for each pixel. The first time, it keeps only what is bright.
#include "lib/layers.glsl"

uniform vec2 spread;
// The threshold and the ceiling.
uniform vec2 limits;
uniform vec4 backdrop;

in vec2 place;
out vec4 color;

void main() {
    vec3 light = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 look = place + (vec2(i & 1, i >> 1) * 2.0 - 1.0) * spread;
        light += 0.25 * lightAt(look, behindAt(look, backdrop));
    }
    light = max(light, 0.0);
    float brightest = max(max(light.r, light.g), light.b) + 1e-8;
    // A soft knee, and a ceiling, so that one glint cannot flicker over the whole picture.
    color = vec4(light * min(brightest / (brightest + limits.x), limits.y / brightest), 1.0);
}
