#pragma once

#include <vector>

#include "scene/assets/textures/textures.h"

namespace storm {

/// An image and all its mipmaps, from the largest down to one texel.
using MipChain = std::vector<Image>;

/// For glGenerateMipmap, llvmpipe would first compile shaders for a tenth of a second, which it never caches.
std::vector<MipChain> withMipmaps(std::vector<Image> images);

}  // namespace storm
