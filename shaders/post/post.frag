// From linear light to the screen: bloom, vignette, tone mapping, the grade and dither.
#include "post/smooth_edges.glsl"
#include "post/post_params.glsl"
#include "lib/random.glsl"

uniform sampler2D light;
uniform sampler2D glow;
// Maps the square root of the light to its graded display value. Red, green and blue each have a row.
uniform sampler2D gradeTable;

in vec2 place;
in vec2 inPicture;
in vec2 pixels;
flat in vec2 pixel;
flat in Look look;
out vec4 color;

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

// Narkowicz's fit of the ACES curve, with a gentler toe, which keeps dark water from turning garish.
vec3 toneMap(vec3 x) { return clamp(x * (2.51 * x + 0.07) / (x * (2.43 * x + 0.59) + 0.14), 0.0, 1.0); }

vec3 graded(vec3 root) {
    return vec3(texture(gradeTable, vec2(root.r, 0.5 / 3.0)).r, texture(gradeTable, vec2(root.g, 1.5 / 3.0)).r,
                texture(gradeTable, vec2(root.b, 2.5 / 3.0)).r);
}

void main() {
#ifdef SMOOTHS_EDGES
    vec3 seen = withSmoothEdges(light, place, pixel);
#else
    vec3 seen = texture(light, place).rgb;
#endif
    vec2 fromCentre = inPicture - 0.5;
    seen = min(seen, BRIGHTEST) + texture(glow, inPicture).rgb;
    seen *= 1.0 - 2.0 * look.vignette * dot(fromCentre, fromCentre);

    vec3 root = sqrt(toneMap(seen));
    root = mix(vec3(dot(root, LUMINANCE)), root, look.saturation);
#ifdef GRADED
    color = vec4(graded(root) * look.brightness + look.dither * pixelNoise(pixels), 1.0) * look.opacity;
#else
    color = vec4(root, 1.0);
#endif
}
