// One axis of a separable blur.
uniform sampler2D source;
// From one tap to the next, in uv.
uniform vec2 tapOffset;
uniform float gain;

in vec2 uv;
out vec4 color;

const int TAPS_EACH_SIDE = 4;

// A sharper peak and a longer tail than a Gaussian has. The numbers are tuned by eye.
float tapWeight(int tap) {
    const float FALLOFF = 0.6;
    // Lowers the last tap toward zero, so that the edge of the kernel does not show.
    const float EDGE_WEIGHT = 0.05;
    return 1.0 / (1.0 + FALLOFF * float(tap * tap)) - EDGE_WEIGHT;
}

void main() {
    vec4 sum = vec4(0.0);
    float totalWeight = 0.0;
    for (int tap = -TAPS_EACH_SIDE; tap <= TAPS_EACH_SIDE; ++tap) {
        float weight = tapWeight(tap);
        sum += weight * textureLod(source, uv + tapOffset * float(tap), 0.0);
        totalWeight += weight;
    }
    color = sum * (gain / totalWeight);
}
