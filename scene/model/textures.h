#pragma once

#include <glm/gtc/type_precision.hpp>

#include "scene/model/mesh.h"
#include "scene/model/noise.h"

namespace storm {

using Image = Tile<glm::u8vec4>;

inline glm::u8vec4 toTexel(glm::vec4 value) { return clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F; }

/// Both hold the slope of ripples in red and green and broad patches in alpha, with the wind along u. Blue holds
/// streaks of foam in the first, and the lace of foam in the second.
Image broadWaterTexture();
Image fineWaterTexture();

/// The thickness of cloud; how it changes along u and v, in fours from 0.5; and the thickness without its detail.
Tile<glm::vec4> cloudTexture();

/// One plume of spray, which flies along v: its droplets in red, and its mist in green.
Image sprayTexture();

/// One image for each Pattern: half the factor for the colour in rgb, and the factor for gloss in alpha.
std::vector<Image> materialTextures();

}  // namespace storm
