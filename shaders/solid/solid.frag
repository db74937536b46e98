#include "lib/shadow.glsl"
#include "lib/tiling.glsl"
#include "solid/lighting.glsl"

// Half the factor for the colour, and the factor for gloss.
uniform sampler2DArray patterns;

in vec3 patternPlace;
centroid in vec3 shadowPlace;
#ifdef SHADES_EACH_PIXEL
centroid in Surface surface;
#else
in Lighting lighting;
#endif
out vec4 color;

void main() {
#ifdef SHADES_EACH_PIXEL
    Lighting lighting = lightingOf(surface);
    float sun = softlySunlit(shadowPlace, 0.0);
#else
    float sun = sunlit(shadowPlace);
#endif
    vec4 pattern = texture(patterns, patternPlace, mipmapBias(0.3));
    vec3 scattered = 2.0 * pattern.rgb * (lighting.shaded + lighting.sunlit * sun);
    color = vec4(clamp(scattered + lighting.sheen * pattern.a + lighting.fog, 0.0, BRIGHTEST), 1.0);
}
