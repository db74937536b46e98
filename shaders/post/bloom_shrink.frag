// Shrinks the picture, with four looks for each pixel. The first time, it keeps only what is bright.
#include "lib/math.glsl"

uniform sampler2D source;
uniform vec2 stride;
uniform float threshold;
uniform float ceiling;

in vec2 place;
out vec4 color;

void main() {
    vec3 light = vec3(0.0);
    for (int i = 0; i < 4; ++i) light += 0.25 * texture(source, place + (vec2(i & 1, i >> 1) * 2.0 - 1.0) * stride).rgb;
    light = clamp(light, 0.0, BRIGHTEST);
    float brightest = max(max(light.r, light.g), light.b) + 1e-8;
    // A soft knee, and a ceiling, so that one glint cannot flicker over the whole picture.
    color = vec4(light * min(brightest / (brightest + threshold), ceiling / brightest), 1.0);
}
