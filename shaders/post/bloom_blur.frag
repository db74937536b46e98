// Blurs along one axis, with a sharp core and a long skirt.
uniform sampler2D source;
uniform vec2 stride;
uniform float gain;

in vec2 place;
out vec4 color;

void main() {
    color = vec4(0.0);
    float total = 0.0;
    for (int i = -4; i <= 4; ++i) {
        float weight = 1.0 / (1.0 + 0.6 * float(i * i)) - 0.05;
        color += weight * textureLod(source, place + stride * float(i), 0.0);
        total += weight;
    }
    color *= gain / total;
}
