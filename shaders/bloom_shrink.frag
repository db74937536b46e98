// Shrinks the picture, with four looks for each pixel. The first time, it keeps only what is bright.
uniform sampler2D source;
uniform vec2 spread;
// The threshold and the ceiling.
uniform vec2 limits;

in vec2 place;
out vec3 color;

void main() {
    vec3 light = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        light += 0.25 * textureLod(source, place + (vec2(i & 1, i >> 1) * 2.0 - 1.0) * spread, 0.0).rgb;
    }
    light = max(light, 0.0);
    float brightest = max(max(light.r, light.g), light.b) + 1e-8;
    // A soft knee, and a ceiling, so that one glint cannot flicker over the whole picture.
    color = light * min(brightest / (brightest + limits.x), limits.y / brightest);
}
