// Crests are whiter in slow bands, so that foam is not the same on every wave. The cover is multiplied by
//
//     MEAN + SWING · sin(FIRST · (x, z, t)) · sin(SECOND · (x, z, t))
//
// This file compiles as GLSL, where Real is float, and as C++, where Real is double. Exported code restates it.

const Real FOAM_BAND_MEAN = 0.7;
const Real FOAM_BAND_SWING = 0.3;

// In radians for each metre of x and z, and for each second.
const Real FOAM_BAND_FIRST_X = 0.35, FOAM_BAND_FIRST_Z = 0.5, FOAM_BAND_FIRST_T = 0.8;
const Real FOAM_BAND_SECOND_X = 0.13, FOAM_BAND_SECOND_Z = -0.21, FOAM_BAND_SECOND_T = -0.5;
