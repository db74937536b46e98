#include "lib/math.glsl"

// See RenderSettings::keepsNaN.
uniform bool keepsNaN;

// Light that fits a half float. Most drivers also turn a NaN into a number here, which would hide it from the tests.
vec3 storable(vec3 light) {
    float sum = light.r + light.g + light.b;
    return keepsNaN && (isnan(sum) || isinf(sum)) ? light : clamp(light, 0.0, MAX_RADIANCE);
}
