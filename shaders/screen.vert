// One triangle that covers the viewport.
#include "lib/quad.glsl"

out vec2 place;

void main() {
    place = screenCorner();
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
