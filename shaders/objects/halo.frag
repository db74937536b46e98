#include "lib/math.glsl"

in vec2 offset;
in vec3 glow;
out vec4 color;

void main() {
    float squared = dot(offset, offset);
    color = vec4(glow * square(saturate(1.0 - squared)) / (1.0 + 22.0 * squared), 0.0);
}
