// Reads the textures that tile. See Tiling in C++ for the two ways in which they are kept.
#include "lib/texture_sides.glsl"

#ifdef MIPMAP_STRIP
#define Tiling sampler2DRect

// The square of how far a place moves from one pixel to the next. In texels, it chooses the mipmap.
float footprint(vec2 place) {
    vec2 across = dFdx(place);
    vec2 up = dFdy(place);
    return max(dot(across, across), dot(up, up));
}

vec4 readTiling(Tiling tiling, int texels, vec3 place, float texelFootprint) {
    float side = float(texels);
    // Half the exponent of that square is the nearest level, and taking it from the side's exponent gives its side.
    int halfExponent = floatBitsToInt(clamp(4.0 * texelFootprint, 2.0, 0.125 * side * side)) >> 1 & 0x3f800000;
    float levelSide = intBitsToFloat(floatBitsToInt(side) + (64 << 23) - halfExponent);
    vec2 inLevel = fract(place.xy) * levelSide;
    return texture(tiling, inLevel + vec2(1.0 + place.z * (side + 2.0), 1.5 * levelSide));
}
#else
#define Tiling sampler2DArray

float footprint(vec2 place) { return 0.0; }

vec4 readTiling(Tiling tiling, int texels, vec3 place, float texelFootprint) { return texture(tiling, place); }
#endif
