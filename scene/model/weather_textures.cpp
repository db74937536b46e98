#include "scene/model/textures.h"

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
    const auto slopes = synthesize(side, variant, [&](vec2 k) { return gradient(k, height(k)); });
    const auto shifts = synthesize(side, variant, [&](vec2 k) { return gradient(k, height(k) / length(k)); });
    return Tile<vec2>::from(side, [&](vec2 place) {
        constexpr float pinch = 0.0036F;
        vec2 source = place;
        for (int i = 0; i < 3; ++i) source = place - pinch * shifts(source);
        return slopes(source);
    });
}

/// Low where foam lasts longest: in the walls between holes of many sizes.
Tile<float> foamLace(int side) {
    const auto swirl = fractalNoise(side / 2, 1, 1.75F, 4, 70);
    const auto grain = fractalNoise(side, 2, 0.7F, 20, 240);
    const Cells large(16, 0);
    const Cells middling(32, 1);
    const Cells small(128, 2);
    const auto hole = [](vec2 distances) { return std::sqrt(distances.y - distances.x) - 0.45F * distances.x; };
    auto lace = Tile<float>::from(side, [&](vec2 place) {
        const vec2 bend = swirl(place);
        return hole(large(place + 0.012F * bend)) + 0.7F * hole(middling(place + 0.008F * bend)) +
               0.55F * hole(small(place - 0.003F * bend)) + 0.2F * grain(place).x;
    });
    equalize(lace);
    return lace;
}

/// Thin, wandering lines along the wind, which come and go.
Tile<float> windrows(int side) {
    const auto drawnOut = synthesize(side, 8, [](vec2 k) {
        const float squared = 49 * k.x * k.x + k.y * k.y;
        return std::complex<float>(std::exp(-400 / squared - squared / 22000) / std::pow(squared, 0.62F));
    });
    const auto swirl = fractalNoise(side / 2, 9, 1.9F, 5, 60);
    return Tile<float>::from(side, [&](vec2 place) {
        const vec2 bend = swirl(place);
        return glm::smoothstep(0.0F, 2.6F, drawnOut(place + vec2(0, 0.004F * bend.x)).x + 0.35F * bend.y);
    });
}

Image waterTexture(int variant, const Tile<float>& foam) {
    const auto slopes = rippleSlopes(foam.side, variant);
    const auto patches = fractalNoise(foam.side / 2, 3 + variant, 1.45F, 3, 90);
    return Image::from(foam.side, [&](vec2 place) {
        return toTexel({0.5F + slopes(place) / 8.0F, foam(place), 0.5F + patches(place).x / 6});
    });
}

}  // namespace

Image broadWaterTexture() { return waterTexture(10, windrows(waterSide)); }

Image fineWaterTexture() { return waterTexture(0, foamLace(waterSide)); }

Tile<glm::vec4> cloudTexture() {
    constexpr int side = 512;
    const auto masses = fractalNoise(side / 2, 4, 1.95F, 2.5F, 100);
    const auto outlines = fractalNoise(side / 2, 4, 1.95F, 2.5F, 12);
    const auto swirl = fractalNoise(side / 2, 5, 1.7F, 8, 100);
    const std::array<Cells, 4> puffs = {Cells(16, 3), Cells(32, 4), Cells(64, 5), Cells(128, 6)};
    const auto thickness = Tile<float>::from(side, [&](vec2 place) {
        const vec2 bent = place + 0.003F * swirl(place);
        float billows = 0;
        float weight = 1;
        for (const Cells& cells : puffs) {
            const float distance = cells(bent).x;
            billows += weight * (0.22F - distance * distance);
            weight *= 0.5F;
        }
        return 0.5F + 0.14F * masses(place).x + 0.26F * billows;
    });
    return Tile<glm::vec4>::from(side, [&](vec2 place) {
        const glm::ivec2 at = place * static_cast<float>(side);
        // Measured over two spans, so that whole billows shade as well as their grain.
        const auto change = [&](glm::ivec2 way) {
            return 4 * (thickness.at(at + 2 * way) - thickness.at(at - 2 * way)) +
                   3 * (thickness.at(at + 7 * way) - thickness.at(at - 7 * way));
        };
        return glm::vec4(thickness.at(at), 0.5F + change({1, 0}) / 4, 0.5F + change({0, 1}) / 4,
                         0.5F + 0.14F * outlines(place).x);
    });
}

Image sprayTexture() {
    constexpr int side = 256;
    const auto wisps = fractalNoise(side, 6, 1.3F, 2, 70);
    const Cells drops(32, 7);
    const Cells droplets(64, 8);
    return Image::from(side, [&](vec2 place) {
        // Threads of water fan out from the foot, and break up into drops toward the head.
        const float fanned = (place.x - 0.5F) / (0.5F + 0.6F * place.y);
        const float threads = 0.6F * wisps({0.7F * fanned, 0.35F * place.y}).x + 0.65F * wisps(place).y;
        const float inside = glm::smoothstep(0.5F, 0.1F, length(vec2(fanned * 0.85F, place.y - 0.5F))) *
                             glm::smoothstep(0.5F, 0.4F, std::abs(place.x - 0.5F));
        const float density = std::sqrt(inside) * glm::clamp(0.5F + 0.25F * threads, 0.0F, 1.1F);
        const auto beads = [&](const Cells& cells) {
            return glm::clamp((0.52F * density - cells({place.x, 0.7F * place.y}).x) * 8, 0.0F, 1.0F);
        };
        const float sheet = 0.7F * inside * glm::smoothstep(0.4F, 2.0F, threads + 0.8F - 1.3F * place.y);
        const float mist = inside * inside * glm::clamp(0.55F + 0.2F * threads, 0.0F, 1.0F);
        return toTexel({std::max({beads(drops), beads(droplets), sheet}), mist, 0, 0});
    });
}

}  // namespace storm
