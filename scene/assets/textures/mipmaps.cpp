#include "scene/assets/textures/mipmaps.h"

#include <cstddef>
#include <utility>

namespace storm {
namespace {

/// The next mipmap, by a box filter.
Image halved(const Image& image) {
    const auto side = static_cast<std::size_t>(image.side);
    Image half = {image.side / 2, std::vector<glm::u8vec4>(side * side / 4)};
    for (std::size_t y = 0; y < side / 2; ++y) {
        const glm::u8vec4* upper = &image.values[2 * y * side];
        const glm::u8vec4* lower = upper + side;
        for (std::size_t x = 0; x < side / 2; ++x) {
            const glm::ivec4 sum = glm::ivec4(upper[2 * x]) + glm::ivec4(upper[2 * x + 1]) + glm::ivec4(lower[2 * x]) +
                                   glm::ivec4(lower[2 * x + 1]);
            // Ties go to the even value. Rounding them up would make each mipmap brighter than the one before.
            const glm::ivec4 isOdd = (sum >> 2) & 1;
            half.values[y * side / 2 + x] = (sum + 1 + isOdd) >> 2;
        }
    }
    return half;
}

}  // namespace

std::vector<MipChain> withMipmaps(std::vector<Image> images) {
    std::vector<MipChain> chains;
    for (Image& image : images) {
        MipChain& chain = chains.emplace_back();
        chain.push_back(std::move(image));
        while (chain.back().side > 1) chain.push_back(halved(chain.back()));
    }
    return chains;
}

}  // namespace storm
