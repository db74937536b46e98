// Crests are whiter in slow bands, so that foam is not the same on every wave. The cover is multiplied by
//
//     MEAN + SWING · sin(FIRST · (x, z, t)) · sin(SECOND · (x, z, t))
//
// The numbers are tuned by eye. This file compiles as GLSL for sea/whitecaps.glsl, where Real is float, and as C++ for
// foam_cover.cpp, where Real is double. Exported code restates it.

const Real FOAM_BAND_MEAN = 0.7;
const Real FOAM_BAND_SWING = 0.3;

// X and Z are in radians for each metre, and T is in radians for each second.
const Real FOAM_BAND_FIRST_X = 0.35;
const Real FOAM_BAND_FIRST_Z = 0.5;
const Real FOAM_BAND_FIRST_T = 0.8;
const Real FOAM_BAND_SECOND_X = 0.13;
const Real FOAM_BAND_SECOND_Z = -0.21;
const Real FOAM_BAND_SECOND_T = -0.5;
