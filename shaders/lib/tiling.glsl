// Reads the textures that tile. See Tiling in C++ for the two ways in which they are kept. A place is u, v and the
// layer, and `finest` is the side of the largest mipmap that may be read there.
#include "lib/texture_sides.glsl"

#ifndef HIGH_QUALITY
#define Tiling sampler2DRect

vec4 readTiling(Tiling tiling, int side, vec3 place, float finest) {
    // Without its mantissa, a number is the power of two below it.
    float levelSide = intBitsToFloat(floatBitsToInt(clamp(finest, 4.0, float(side))) & 0x7f800000);
    return texture(tiling, fract(place.xy) * levelSide + vec2(1.0 + place.z * float(side + 2), 1.5 * levelSide));
}
#else
#define Tiling sampler2DArray

vec4 readTiling(Tiling tiling, int side, vec3 place, float finest) { return texture(tiling, place); }
#endif
