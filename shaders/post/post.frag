// From linear light to the screen: antialiasing, bloom, vignette, tone mapping, the grade and dither.
// Without GRADED, it stops before the grade's curve, which is what the histogram shows.
#include "lib/math.glsl"
#include "lib/random.glsl"
#include "post/smooth_edges.glsl"

uniform sampler2D hdr;
uniform sampler2D bloom;
// Maps the square root of the tone-mapped light to its graded display value. Red, green and blue each have a row.
uniform sampler2D gradeLut;

// The size of one pixel of `hdr`, in uv.
uniform vec2 texelSize;
uniform float vignetteStrength;
uniform float saturation;
// Below 1 while the picture is blended over another. The output has premultiplied alpha, so the next two include it.
uniform float opacity;
// Falls to 0 in a fade to black.
uniform float outputGain;
uniform float ditherAmplitude;

in vec2 tileUv;
in vec2 pictureUv;
in vec2 picturePosition;
out vec4 color;

vec3 sceneRadiance(vec2 uv) {
#ifdef SMOOTHS_EDGES
    return antialiased(hdr, uv, texelSize);
#else
    return texture(hdr, uv).rgb;
#endif
}

float vignette(vec2 uv) {
    vec2 fromCentre = uv - 0.5;
    return 1.0 - vignetteStrength * dot(fromCentre, fromCentre);
}

// Narkowicz's fit of the ACES curve. B is raised from 0.03 for a gentler toe, which keeps dark water from becoming
// too saturated.
vec3 toneMap(vec3 x) {
    const float A = 2.51, B = 0.07, C = 2.43, D = 0.59, E = 0.14;
    return clamp(x * (A * x + B) / (x * (C * x + D) + E), 0.0, 1.0);
}

vec3 applySaturation(vec3 value) {
    const vec3 REC_709_LUMA = vec3(0.2126, 0.7152, 0.0722);
    return mix(vec3(dot(value, REC_709_LUMA)), value, saturation);
}

vec3 applyGradeLut(vec3 value) {
    const vec3 ROW_CENTRES = vec3(0.5, 1.5, 2.5) / 3.0;
    return vec3(texture(gradeLut, vec2(value.r, ROW_CENTRES.r)).r,
                texture(gradeLut, vec2(value.g, ROW_CENTRES.g)).r,
                texture(gradeLut, vec2(value.b, ROW_CENTRES.b)).r);
}

void main() {
    vec3 radiance = min(sceneRadiance(tileUv), MAX_RADIANCE) + texture(bloom, pictureUv).rgb;
    radiance *= vignette(pictureUv);
    // The square root is a cheap gamma of 2. The lookup table converts from there to the display's curve.
    vec3 encoded = applySaturation(sqrt(toneMap(radiance)));
#ifdef GRADED
    float dither = ditherAmplitude * interleavedGradientNoise(picturePosition);
    color = vec4(applyGradeLut(encoded) * outputGain + dither, opacity);
#else
    color = vec4(encoded, 1.0);
#endif
}
