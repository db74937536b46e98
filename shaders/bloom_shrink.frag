// Shrinks the picture, with four looks for each pixel. The first time, it keeps only what is bright.
uniform sampler2D source;
uniform vec2 spread;
uniform float threshold;

in vec2 place;
out vec3 color;

void main() {
    color = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec3 light = textureLod(source, place + (vec2(i & 1, i >> 1) * 2.0 - 1.0) * spread, 0.0).rgb;
        float brightest = max(max(light.r, light.g), light.b);
        // A soft knee, and a ceiling, so that one glint cannot flicker over the whole picture.
        color += light * (0.25 * min(brightest * brightest / (brightest + threshold + 1e-6), 12.0) / (brightest + 1e-6));
    }
}
