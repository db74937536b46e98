// How water drops spread the light that they scatter. The clouds and the air both use it.

// The phase function of Henyey and Greenstein (1941), times 4π, so that even scattering gives 1. `anisotropy` is their
// g: 0 scatters evenly, and values toward 1 scatter forward.
float henyeyGreenstein(float cosAngle, float anisotropy) {
    float denominator = 1.0 + anisotropy * anisotropy - 2.0 * anisotropy * cosAngle;
    return (1.0 - anisotropy * anisotropy) * inversesqrt(denominator) / denominator;
}
