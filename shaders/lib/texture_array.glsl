#include "lib/scene.glsl"

// See Tiling in C++.
uniform float sharpening;

// `glancing` runs from 0 for a surface that faces the eye to 1 for one that is seen at a glance.
float mipmapBias(float glancing) { return scene.mipmapBias - sharpening * glancing; }
