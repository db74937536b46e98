// One term of the height function, the only truth about the water. With e as the term's squeeze:
//
//     h += A (sin θ - s/4 cos 2θ + e/2)        θ = k·p + ω t + φ, where p is the place from which it carries the water
//
// This file compiles as GLSL, where Real is float, and as C++, where Real is double.

SHARED Real waveHeight(Real amplitude, Real sharpness, Real squeeze, Real sine) {
    return amplitude * (sine - 0.25 * sharpness * (1.0 - 2.0 * sine * sine) + 0.5 * squeeze);
}

// dh/dθ.
SHARED Real waveRise(Real amplitude, Real sharpness, Real sine, Real cosine) {
    return amplitude * cosine * (1.0 + sharpness * sine);
}
