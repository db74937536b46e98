// Random numbers without state: the same inputs always give the same result, so any frame can be drawn again.

// Four numbers from 0 up to 1 for a pair of keys. The hash uses only integers, so every driver gives the same result.
// It is a variant of pcg4d (Jarzynski and Olano, "Hash Functions for GPU Rendering", 2020), with a different first mix.
vec4 random4(uint a, uint b) {
    // 2^32 divided by the golden ratio.
    const uint GOLDEN_BITS = 0x9e3779b9u;
    // One step of a linear congruential generator.
    const uint LCG_MULTIPLIER = 1664525u;
    const uint LCG_INCREMENT = 1013904223u;
    const float TWO_TO_THE_24 = 16777216.0;

    uvec4 v = uvec4(a, b, a ^ GOLDEN_BITS, b + a) * LCG_MULTIPLIER + LCG_INCREMENT;
    v += v.yzxy * v.wxyz;
    v ^= v >> 16u;
    v.x += v.y * v.w;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v.w += v.y * v.z;
    // A float holds the top 24 bits exactly.
    return vec4(v >> 8u) / TWO_TO_THE_24;
}

// Noise from -0.5 to 0.5 that differs as much as it can between neighbouring pixels, for dithering. It is interleaved
// gradient noise (Jimenez, "Next Generation Post Processing in Call of Duty: Advanced Warfare", 2014).
float interleavedGradientNoise(vec2 pixel) {
    const vec2 GRADIENT = vec2(0.06711056, 0.00583715);
    const float SCALE = 52.9829189;
    return fract(SCALE * fract(dot(floor(pixel), GRADIENT))) - 0.5;
}
