#include "lib/shadow.glsl"
#include "lib/tiling.glsl"

uniform Tiling patterns;

in vec2 patternPlace;
flat in float patternLayer;
centroid in float facingEye;
centroid in vec3 shadowPlace;
centroid in vec3 shadeLight;
centroid in vec3 sunLight;
centroid in vec3 sheen;
centroid in vec3 fogLight;
out vec4 color;

void main() {
    vec2 stride = max(abs(dFdx(patternPlace)), abs(dFdy(patternPlace)));
    float finest = 1.8 / (max(stride.x, stride.y) + 1e-6);
    vec4 pattern = readTiling(patterns, PATTERN_SIDE, vec3(patternPlace, patternLayer), finest);
    float fresnel = 0.05 + 0.8 * square(square(1.0 - saturate(facingEye)));
    vec3 scattered = 2.0 * pattern.rgb * (shadeLight + sunLight * sunlit(shadowPlace));
    color = vec4(clamp(scattered + sheen * (pattern.a * fresnel) + fogLight, 0.0, 1.0), 1.0);
}
