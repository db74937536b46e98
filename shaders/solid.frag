#include "lib/shadow.glsl"

uniform sampler2DArray patterns;

in vec4 patternPlace;
in vec3 shadowPlace;
in vec3 shadeLight;
in vec3 sunLight;
in vec3 sheen;
in vec3 fogLight;
out vec4 color;

void main() {
    vec4 pattern = texture(patterns, patternPlace.xyz);
    float fresnel = 0.05 + 0.8 * square(square(1.0 - saturate(patternPlace.w)));
    vec3 scattered = 2.0 * pattern.rgb * (shadeLight + sunLight * sunlit(shadowPlace));
    color = vec4(max(scattered + sheen * (pattern.a * fresnel) + fogLight, 0.0), 1.0);
}
