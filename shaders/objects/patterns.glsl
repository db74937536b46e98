// The layers of the texture array of surface patterns that the shaders treat specially. They must match the enum
// Pattern in C++.

const float CANVAS_LAYER = 2.0;
// The layers up to this one are wood and canvas, which have fibres.
const float GRAIN_LAYER = 3.0;
// Plain noise.
const float PLAIN_LAYER = 5.0;
