// The fraction of light that water reflects. lighting.glsl needs it for the sun, and shade_water.glsl for the sky.
#include "lib/math.glsl"

// The reflectance at normal incidence, for a refractive index of 1.33.
const float WATER_F0 = 0.02;

// Schlick's approximation (1994), for a smooth facet.
float schlickFresnel(float cosView) {
    // pow is undefined for a negative base, which rounding could give.
    const float MAX_COSINE = 0.999;
    return WATER_F0 + (1.0 - WATER_F0) * pow(1.0 - MAX_COSINE * saturate(cosView), 5.0);
}

// The mean Fresnel reflectance of a rough sea. Roughness lowers Schlick's exponent, here from 5 to 4, and dims the
// grazing view. The fit of Bruneton, Neyret and Holzschuch (2010) does both too. This one needs no pow, and its
// numbers are tuned by eye.
float meanFresnel(float cosView, float slopeVariance) {
    const float EXPONENT_DROP_PER_VARIANCE = 40.0;
    const float DIMMING_PER_VARIANCE = 20.0;
    float grazing = 1.0 - cosView;
    float fifthFactor = mix(grazing, 1.0, saturate(EXPONENT_DROP_PER_VARIANCE * slopeVariance));
    float dimming = 1.0 + DIMMING_PER_VARIANCE * slopeVariance;
    return WATER_F0 + (1.0 - WATER_F0) * square(square(grazing)) * fifthFactor / dimming;
}
