#pragma once

#include <glm/gtc/type_precision.hpp>

#include "scene/model/mesh.h"
#include "scene/model/noise.h"

namespace storm {

using Image = Tile<glm::u8vec4>;

inline glm::u8vec4 toTexel(glm::vec4 value) { return clamp(value, 0.0F, 1.0F) * 255.0F + 0.5F; }

/// The slope of ripples in red and green, the lace of foam in blue, and broad patches in alpha. The wind is along u.
Image waterTexture();

/// The thickness of cloud in x, and finer billows in y.
Tile<glm::vec2> cloudTexture();

/// One sprite of spray: a burst of droplets in red, and a puff of mist in green.
Image sprayTexture();

/// One image for each Pattern: half the factor for the colour in rgb, and the factor for gloss in alpha.
std::vector<Image> materialTextures();

}  // namespace storm
