#include "lib/texture_array.glsl"

uniform sampler2DArray plumes;

in vec3 uv;
centroid in vec3 light;
centroid in vec3 density;
centroid in float clearance;
out vec4 color;

void main() {
    vec4 plume = texture(plumes, uv);
    // Froth does not fade: it falls apart, and its thickest clumps last longest.
    float froth = 0.72 * saturate(2.8 * (plume.b + density.z - 1.0));
    float opacity = min(dot(plume.rg, density.xy) + froth, 1.0) * saturate(clearance);
    color = vec4(light * (1.0 + 2.4 * froth * (plume.a - 0.6)), 1.0) * opacity;
}
