// The trapezoid that a puff is drawn on, in a texture that runs from -1 to 1 each way. It leaves out the empty corners,
// because drawing pixels is most of what spray costs. This file also compiles as C++, which fades the textures out
// inside it.

const float PUFF_HALF_HEIGHT = 0.88f;

// A heap narrows toward its top, and a plume widens toward its head.
SHARED float puffHalfWidth(bool isPlume, float y) {
    return isPlume ? 0.64f + 0.1f * y : 0.8f - 0.2f * y;
}
