// Downsamples the image for the bloom. The first level also keeps only what is bright.
#include "lib/math.glsl"

uniform sampler2D source;
// A quarter of an output pixel, in uv.
uniform vec2 tapOffset;
// Light of this brightness keeps half of its strength. With 0, all light is kept.
uniform float threshold;
// A limit, so that one glint cannot make the whole picture flicker.
uniform float maxBrightness;

in vec2 uv;
out vec4 color;

// A box filter of four bilinear taps.
vec3 boxFilter(vec2 uv) {
    vec3 mean = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 corner = vec2(i & 1, i >> 1) * 2.0 - 1.0;
        mean += 0.25 * texture(source, uv + corner * tapOffset).rgb;
    }
    return mean;
}

// A threshold with a soft knee. All channels are scaled alike, which keeps the hue.
vec3 brightPass(vec3 radiance) {
    const float EPSILON = 1e-8;
    float brightness = max(max(radiance.r, radiance.g), radiance.b) + EPSILON;
    return radiance * min(brightness / (brightness + threshold), maxBrightness / brightness);
}

void main() {
    vec3 radiance = clamp(boxFilter(uv), 0.0, MAX_RADIANCE);
    color = vec4(brightPass(radiance), 1.0);
}
