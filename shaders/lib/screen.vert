// A full-screen triangle on the far plane, for passes that run a fragment shader once for each pixel.
#include "lib/quad.glsl"

// From 0 to 1 across the viewport.
out vec2 uv;

void main() {
    uv = fullScreenTriangleUv();
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
