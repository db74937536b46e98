// The lantern's glow (see halo.vert): an inverse-square falloff, times a window that brings it to 0 at the edge of the
// billboard. Its alpha is 0, so it only adds light.
#include "lib/math.glsl"

in vec2 offset;
in vec3 peakRadiance;
out vec4 color;

// Tuned by eye.
const float FALLOFF = 22.0;

void main() {
    float squared = dot(offset, offset);
    float window = square(saturate(1.0 - squared));
    color = vec4(peakRadiance * window / (1.0 + FALLOFF * squared), 0.0);
}
