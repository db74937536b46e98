#pragma once

#include <glm/gtc/type_precision.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/textures/noise.h"

namespace storm {

using Image = Tile<glm::u8vec4>;

inline glm::u8vec4 toTexel(glm::vec4 value) { return clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F; }

/// Both hold the slope of ripples in red and green and broad patches in alpha, with the wind along u. Blue holds
/// streaks of foam in the first, and the lace of foam in the second.
Image broadWaterTexture();
Image fineWaterTexture();

/// The slope of ripples that run downwind: now in red and green, and a quarter of a period later in blue and alpha.
Image travellingRipples();

/// Most of the last two, for one read: the fine texture's green and blue, between the two moments of the slope along u.
Image packedRipples(const Image& fine, const Image& travelling);

/// A cube that tiles, of the rounded heaps that clouds are made of. Red is their density, with a mean of 0.5 and a
/// deviation of a sixth, and the others are how it changes along x, y and z.
inline constexpr int billowSide = 64;
std::vector<glm::u8vec4> billowTexture();

/// One puff of spray: its droplets in red, its mist in green, the thickness of its froth in blue, and shade in alpha.
Image sprayTexture();
/// The same for a sheet of water, which tiles. It is thrown along v.
Image sheetTexture();

/// One image for each Pattern: half the factor for the colour in rgb, and the factor for gloss in alpha.
std::vector<Image> materialTextures();

}  // namespace storm
