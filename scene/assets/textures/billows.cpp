#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <numeric>
#include <utility>
#include <vector>

#include "scene/assets/textures/textures.h"
#include "scene/base/random.h"

namespace storm {
namespace {

using glm::ivec3;
using glm::vec3;
using Volume = std::vector<float>;

constexpr std::size_t billowTexels = std::size_t{billowSide} * billowSide * billowSide;

std::size_t indexOf(ivec3 texel) {
    texel &= billowSide - 1;
    const int index = (texel.z * billowSide + texel.y) * billowSide + texel.x;
    return static_cast<std::size_t>(index);
}

template <class Visit>
void forEachIn(int side, Visit visit) {
    for (int z = 0; z < side; ++z) {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) visit(ivec3(x, y, z));
        }
    }
}

/// Adds one octave of inverted Worley noise: a dome of random height around a random point in each of `count`³ cells.
void addWorleyOctave(Volume& volume, int count, float weight) {
    const int cell = billowSide / count;
    Volume highest(billowTexels, -0.5F);
    forEachIn(count, [&](ivec3 ownCell) {
        const Random random(static_cast<std::uint64_t>(count), Purpose::Texture,
                            static_cast<std::int64_t>(indexOf(ownCell)));
        const vec3 centre =
            (vec3(ownCell) + vec3(random.unit(0), random.unit(1), random.unit(2))) * static_cast<float>(cell);
        const float top = random.between(3, 0.0F, 0.5F);
        forEachIn(2 * cell, [&](ivec3 step) {
            const ivec3 texel = ivec3(centre) - cell + 1 + step;
            const vec3 offset = (vec3(texel) - centre) / static_cast<float>(cell);
            float& value = highest[indexOf(texel)];
            value = std::max(value, top - dot(offset, offset));
        });
    });
    for (std::size_t i = 0; i < billowTexels; ++i) volume[i] += weight * highest[i];
}

}  // namespace

std::vector<glm::u8vec4> billowTexture() {
    Volume volume(billowTexels);
    for (const auto& [count, weight] : {std::pair(2, 0.8F), {4, 1}, {8, 0.6F}, {16, 0.33F}})
        addWorleyOctave(volume, count, weight);
    const auto mean = static_cast<float>(std::reduce(volume.begin(), volume.end(), 0.0) / billowTexels);
    for (float& value : volume) value -= mean;
    const auto scale = static_cast<float>(
        1 / std::sqrt(36 * std::inner_product(volume.begin(), volume.end(), volume.begin(), 0.0) / billowTexels));

    std::vector<glm::u8vec4> texels;
    texels.reserve(billowTexels);
    forEachIn(billowSide, [&](ivec3 at) {
        const auto gradient = [&](ivec3 axis) {
            return 1.5F * (volume[indexOf(at + axis)] - volume[indexOf(at - axis)]);
        };
        texels.push_back(toTexel(0.5F + scale * glm::vec4(volume[indexOf(at)], gradient({1, 0, 0}), gradient({0, 1, 0}),
                                                          gradient({0, 0, 1}))));
    });
    return texels;
}

}  // namespace storm
