#pragma once

#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "scene/assets/mesh.h"
#include "scene/assets/textures/noise.h"

namespace storm {

using Image = Tile<glm::u8vec4>;

inline glm::u8vec4 toTexel(glm::vec4 value) { return clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F; }

/// Both textures hold the slope of ripples in red and green, and large patches of noise in alpha. The wind blows along
/// u. Blue holds streaks of foam in the first, and a net of foam in the second.
Image broadWaterTexture();
Image fineWaterTexture();

/// The slope of ripples that run downwind: now in red and green, and a quarter of a period later in blue and alpha.
Image travellingRipples();

/// Packs two textures so that one read is enough. Green and blue come from `fine`. Red and alpha are the slope along u
/// from `travelling`, now and a quarter of a period later.
Image packedRipples(const Image& fine, const Image& travelling);

/// A tiling 3D texture of the rounded lumps that clouds are made of. Red is the density, with a mean of 0.5 and a
/// standard deviation of a sixth. The other channels are its gradient.
inline constexpr int billowSide = 64;
std::vector<glm::u8vec4> billowTexture();

/// One image for each Pattern: half the factor for the colour in rgb, and the factor for gloss in alpha.
std::vector<Image> materialTextures();

}  // namespace storm
