#include "lib/math.glsl"

// Light that fits a half float. Most drivers also turn a NaN into a number here, which would hide it from the tests.
// See RenderSettings::keepsNaN.
vec3 storable(vec3 light) {
#ifdef KEEPS_NAN
    float sum = light.r + light.g + light.b;
    if (isnan(sum) || isinf(sum)) return light;
#endif
    return clamp(light, 0.0, MAX_RADIANCE);
}
