#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <glm/glm.hpp>

#include "scene/assets/textures/noise.h"
#include "scene/assets/textures/textures.h"

namespace storm {
namespace {

using glm::vec2;

constexpr int waterSide = 512;

/// Slopes of wind ripples with pinched crests. The ripples are moved sideways toward their crests, as real ones are.
Tile<vec2> rippleSlopes(int side, int variant) {
    const auto height = [](vec2 k) {
        const float squared = dot(k, k);
        const float alongWind = k.x * k.x / squared;
        return (0.3F + alongWind) * std::exp(-30 / squared - squared / 9000) / squared;
    };
    // Multiplying by i·k differentiates; the second factor of i puts the other axis into y.
    const auto gradient = [](vec2 k, float weight) { return std::complex<float>(-k.y, k.x) * weight; };
    const auto slopes = spectralNoise(side, variant, [&](vec2 k) { return gradient(k, height(k)); });
    const auto shifts = spectralNoise(side, variant, [&](vec2 k) { return gradient(k, height(k) / length(k)); });
    return Tile<vec2>::from(side, [&](vec2 uv) {
        constexpr float pinch = 0.0036F;
        vec2 source = uv;
        for (int i = 0; i < 3; ++i) source = uv - pinch * shifts(source);
        return slopes(source);
    });
}

/// A net of foam, from domain-warped Worley noise at three scales. It is low where foam lasts longest: in the walls
/// between the holes.
Tile<float> foamLace(int side) {
    const auto warpNoise = fractalNoise(side / 2, 1, 1.75F, 4, 70);
    const auto grain = fractalNoise(side, 2, 0.7F, 20, 240);
    const WorleyNoise large(16, 0);
    const WorleyNoise medium(32, 1);
    const WorleyNoise small(128, 2);
    const auto hole = [](vec2 distances) { return distances.y - distances.x + 0.25F * (0.7F - distances.x); };
    auto lace = Tile<float>::from(side, [&](vec2 uv) {
        const vec2 warp = warpNoise(uv);
        const float wide = hole(large(uv + 0.012F * warp));
        const float middle = hole(medium(uv + 0.008F * warp));
        // Small holes open within the walls of large ones, so the thinnest foam is still one net.
        return std::sqrt(std::max(std::min(wide, 0.6F * middle + 0.4F * wide + 0.03F), 0.0F)) +
               0.3F * hole(small(uv - 0.003F * warp)) + 0.085F * grain(uv).x + 0.07F * warp.x;
    });
    equalize(lace);
    return lace;
}

/// Thin, wandering lines along the wind, which fork, join and fade. They are the zero crossings of stretched noise.
Tile<float> foamStreaks(int side) {
    const auto stretched = spectralNoise(side, 8, [](vec2 k) {
        const float squared = 120 * k.x * k.x + k.y * k.y;
        return std::complex<float>(std::exp(-90 / squared - squared / 5000) / std::pow(squared, 0.8F));
    });
    const auto warpNoise = fractalNoise(side / 2, 9, 1.7F, 4, 70);
    return Tile<float>::from(side, [&](vec2 uv) {
        const vec2 warp = warpNoise(uv);
        const vec2 noise = stretched(uv + vec2(0, 0.003F * warp.x));
        const float width = 0.36F * std::exp(0.35F * noise.y + 0.25F * warp.y);
        return std::exp(-std::abs(noise.x) / width) * glm::smoothstep(-2.0F, 0.8F, noise.y + 0.5F * warp.y);
    });
}

Image waterTexture(int variant, const Tile<float>& foam) {
    const auto slopes = rippleSlopes(foam.side, variant);
    const auto patches = fractalNoise(foam.side / 2, 3 + variant, 1.45F, 3, 90);
    return Image::from(foam.side, [&](vec2 uv) {
        return toTexel({0.5F + slopes(uv) / 8.0F, foam(uv), 0.5F + patches(uv).x / 6});
    });
}

}  // namespace

Image broadWaterTexture() { return waterTexture(10, foamStreaks(waterSide)); }

Image fineWaterTexture() { return waterTexture(0, foamLace(waterSide)); }

Image travellingRipples() {
    // One octave, from 20 to 40 waves across the tile, so that a single frequency suits all of it.
    const auto slopes = [](int axis) {
        return spectralNoise(waterSide / 2, 20, [axis](vec2 k) {
            const float octaves = std::log2(length(k) / 28);
            const float downwind = 0.5F + 0.5F * k.x / length(k);
            return std::complex<float>(k[axis] / dot(k, k) * std::exp(-1.4F * octaves * octaves) * downwind * downwind);
        });
    };
    const auto along = slopes(0);
    const auto across = slopes(1);
    return Image::from(waterSide, [&](vec2 uv) {
        const vec2 x = along(uv);
        const vec2 z = 0.8F * across(uv);
        return toTexel(0.5F + glm::vec4(x.x, z.x, x.y, z.y) / 8.0F);
    });
}

Image packedRipples(const Image& fine, const Image& travelling) {
    Image packed = fine;
    for (std::size_t i = 0; i < packed.values.size(); ++i) {
        packed.values[i].r = travelling.values[i].r;
        packed.values[i].a = travelling.values[i].b;
    }
    return packed;
}

}  // namespace storm
