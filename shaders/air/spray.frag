#include "lib/tiling.glsl"

uniform sampler2DArray plumes;

in vec2 uv;
centroid in vec3 light;
centroid in vec2 density;
centroid in float clearance;
out vec4 color;

void main() {
    vec4 plume = texture(plumes, vec3(uv, 0.0), mipmapBias(0.0));
    float opacity = min(dot(plume.rg, density), 1.0) * clamp(clearance, 0.0, 1.0);
    color = vec4(light, 1.0) * opacity;
}
