// One term of the height function, the only truth about the water:
//
//     h = A (sin θ - s/4 cos 2θ)        θ = kx x + kz z + ω t + φ
//
// This file compiles as GLSL, where Real is float, and as C++, where Real is double.

SHARED Real waveHeight(Real amplitude, Real sharpness, Real sine) {
    return amplitude * (sine - 0.25 * sharpness * (1.0 - 2.0 * sine * sine));
}

// dh/dθ. Times k it is the slope, and times ω it is the speed at which the water rises.
SHARED Real waveRise(Real amplitude, Real sharpness, Real sine, Real cosine) {
    return amplitude * cosine * (1.0 + sharpness * sine);
}
