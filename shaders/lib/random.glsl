// Four numbers from 0 up to 1 for a pair of keys: an integer hash, so every driver gives the same.
vec4 random4(uint a, uint b) {
    uvec4 v = uvec4(a, b, a ^ 0x9e3779b9u, b + a) * 1664525u + 1013904223u;
    v += v.yzxy * v.wxyz;
    v ^= v >> 16u;
    v.x += v.y * v.w;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v.w += v.y * v.z;
    return vec4(v >> 8u) / 16777216.0;
}

// From -0.5 to 0.5, and as unlike its neighbours as can be: Jimenez's interleaved gradient noise.
float pixelNoise(vec2 pixel) { return fract(52.9829189 * fract(dot(floor(pixel), vec2(0.06711056, 0.00583715)))) - 0.5; }
