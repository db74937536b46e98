// One term of the height function, which the CPU and the GPU both use. It is a Gerstner (trochoidal) wave, with a
// second harmonic like that of a Stokes wave to sharpen its crests:
//
//     h += A (sin θ - s/4 cos 2θ + e/2)        θ = k·p + ω t + φ
//
// A is the amplitude, s the sharpness, k the wave vector, and p the point from which the term moves the water.
// e is the squeeze, or Gerstner steepness: the term also moves the water sideways by e cos θ / |k|, toward its crests.
// That narrows the crests and would lower the mean level, which e/2 makes up for.
//
// This file compiles as GLSL for sea/water.glsl, where Real is float, and as C++ for sea.cpp, where Real is double.

// The term's height, from sin θ.
SHARED Real waveHeight(Real amplitude, Real sharpness, Real squeeze, Real sine) {
    Real cosineOfTwice = 1.0 - 2.0 * sine * sine;
    return amplitude * (sine - 0.25 * sharpness * cosineOfTwice + 0.5 * squeeze);
}

// The derivative of that height with respect to θ.
SHARED Real waveHeightDerivative(Real amplitude, Real sharpness, Real sine, Real cosine) {
    return amplitude * cosine * (1.0 + sharpness * sine);
}
