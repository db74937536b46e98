#include "lib/shadow.glsl"
#include "lib/tiling.glsl"

uniform Tiling patterns;

in vec2 patternPlace;
// The layer, and what turns a footprint into texels.
flat in vec2 patternChoice;
centroid in float facingEye;
centroid in vec3 shadowPlace;
centroid in vec3 shadeLight;
centroid in vec3 sunLight;
centroid in vec3 sheen;
centroid in vec3 fogLight;
out vec4 color;

void main() {
    vec4 pattern = readTiling(patterns, PATTERN_SIDE, vec3(patternPlace, patternChoice.x),
                              footprint(patternPlace) * patternChoice.y);
    float fresnel = 0.05 + 0.8 * square(square(1.0 - saturate(facingEye)));
    vec3 scattered = 2.0 * pattern.rgb * (shadeLight + sunLight * sunlit(shadowPlace));
    color = vec4(clamp(scattered + sheen * (pattern.a * fresnel) + fogLight, 0.0, 1.0), 1.0);
}
