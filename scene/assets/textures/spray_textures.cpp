#include "scene/assets/textures/spray_textures.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <glm/glm.hpp>

#include "scene/assets/textures/noise.h"
#include "scene/base/constants.h"
#include "scene/base/random.h"

namespace storm {

namespace {

#define SHARED
#include "shaders/effects/puff_outline.glsl"
#undef SHARED

constexpr int spraySide = 256;

/// A picture that is built up from many small particles, as white water is.
class ParticleCanvas {
public:
    /// Spreads `amounts` over the four texels around `uv`.
    void add(glm::vec2 uv, glm::vec4 amounts) {
        const glm::vec2 scaled = uv * static_cast<float>(spraySide);
        const glm::ivec2 corner = floor(scaled);
        if (std::min(corner.x, corner.y) < 0 || std::max(corner.x, corner.y) >= spraySide - 1) return;
        const glm::vec2 blend = scaled - glm::vec2(corner);
        for (const glm::ivec2 step : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            const glm::vec2 weights = mix(1.0F - blend, blend, glm::vec2(step));
            const int index = (corner.y + step.y) * spraySide + corner.x + step.x;
            sums_.values[static_cast<std::size_t>(index)] += amounts * (weights.x * weights.y);
        }
    }

    [[nodiscard]] glm::vec4 at(glm::vec2 uv) const { return sums_.at(uv * static_cast<float>(spraySide)); }

private:
    Tile<glm::vec4> sums_ = Tile<glm::vec4>::from(spraySide, [](glm::vec2) { return glm::vec4(0); });
};

/// A point in the cube from -1 to 1 that is more often near the middle. It uses two draws.
glm::vec3 scatter(const Random& random, int draw) {
    const auto thirds = [](std::uint32_t bits) {
        return glm::vec3(bits & 1023U, (bits >> 10U) & 1023U, (bits >> 20U) & 1023U) / 1023.0F;
    };
    return thirds(random.bits(draw)) - thirds(random.bits(draw + 1));
}

/// 1 inside the puff's outline, and 0 at that outline, so that it never shows.
float insideOutline(bool isPlume, glm::vec2 uv) {
    const glm::vec2 point = 2.0F * uv - 1.0F;
    const glm::vec2 outline = {puffHalfWidth(isPlume, point.y), PUFF_HALF_HEIGHT};
    const glm::vec2 margin = glm::smoothstep(0.0F, 0.14F, outline - abs(point));
    return margin.x * margin.y;
}

/// A clump of froth. z points toward the eye.
struct Clump {
    glm::vec3 centre;
    float radius;
    float light;
};

/// Froth is clumps on clumps. Each is brighter on top of its parent than below it, which stands in for its shadow.
void addClump(ParticleCanvas& canvas, const Clump& clump, const Random& random, int depth) {
    constexpr int children = 7;
    constexpr int particles = 9;
    constexpr float lightFromAbove = 0.24F;
    // Nearer particles hide the light of those behind them.
    const float weight = std::exp(18 * clump.centre.z);
    for (int i = 0; i < (depth > 0 ? children : particles); ++i) {
        const glm::vec3 offset = 1.5F * scatter(random, 4 * i);
        const glm::vec3 centre = clump.centre + clump.radius * offset;
        const float light = clump.light + lightFromAbove * offset.y;
        if (depth > 0) {
            addClump(canvas, {centre, clump.radius * random.between(4 * i + 2, 0.3F, 0.58F), light},
                     Random(random.bits(4 * i + 3), Purpose::Texture), depth - 1);
        } else {
            // Each is a short streak away from the foot, as if blurred by its motion.
            const glm::vec2 blur = 0.011F * (glm::vec2(centre) - glm::vec2(0.5F, 0.05F));
            for (const float step : {-1.0F, 1.0F})
                canvas.add(glm::vec2(centre) + step * blur, glm::vec4(0, 1, weight, weight * light) / 2.0F);
        }
    }
}

/// Jets of froth that burst upward from one foot, and break into drops at their tips.
Image heapTexture(int variant) {
    constexpr int jets = 15;
    ParticleCanvas canvas;
    for (int jet = 0; jet < jets; ++jet) {
        const Random random(static_cast<std::uint64_t>(variant), Purpose::Fingers, jet);
        const float side = 2 * (static_cast<float>(jet) + random.between(0, 0.0F, 1.0F)) / jets - 1;
        const glm::vec3 foot = {0.5F + 0.27F * side, 0.16F, random.between(1, -0.1F, 0.1F)};
        const glm::vec3 reach =
            glm::vec3(0.1F * side + random.between(2, -0.09F, 0.09F), 0.68F - 0.5F * side * side, 0) *
            random.between(3, 0.45F, 1.0F);
        constexpr int clumps = 6;
        for (int i = 0; i < clumps; ++i) {
            const float along = (static_cast<float>(i) + random.between(10 + i, 0.0F, 1.0F)) / clumps;
            const glm::vec3 centre = foot + reach * along;
            addClump(canvas, {centre, 0.085F - 0.04F * along, 0.16F + 0.95F * std::min(centre.y, 0.6F)},
                     Random(random.bits(20 + i), Purpose::Texture), along < 0.5F ? 3 : 2);
        }
        for (int i = 0; i < 70; ++i) {
            const glm::vec3 drop =
                foot + reach * random.between(30 + 4 * i, 0.7F, 1.15F) + 0.09F * scatter(random, 31 + 4 * i);
            canvas.add(drop, {random.between(33 + 4 * i, 0.6F, 3.0F), 0, 0, 0});
        }
    }
    return Image::from(spraySide, [&](glm::vec2 uv) {
        const glm::vec4 sums = canvas.at(uv);
        const float thickness = std::sqrt(sums.y / (sums.y + 9));
        const float mist = glm::smoothstep(0.45F, 0.0F, length(uv - glm::vec2(0.5F, 0.42F)));
        // Thin froth casts no shadow.
        const float light = glm::mix(0.7F, sums.w / (sums.z + 1e-6F), std::min(sums.y / 2, 1.0F));
        return toTexel({glm::vec3(sums.x, mist, thickness) * insideOutline(/*isPlume=*/false, uv), light});
    });
}

/// Streams of drops that the wind has torn from one place. Each wanders, spreads and thins out.
Image plumeTexture(int variant) {
    constexpr int streams = 26;
    constexpr int particles = 1300;
    const auto gusts = fractalNoise(spraySide / 4, 30 + variant, 1.3F, 2, 24);
    ParticleCanvas canvas;
    for (int stream = 0; stream < streams; ++stream) {
        const Random random(static_cast<std::uint64_t>(variant), Purpose::Spindrift, stream);
        const glm::vec3 aim = scatter(random, 0);
        const float start = random.between(2, 0.03F, 0.3F);
        const float span = (1 - start) * random.between(3, 0.4F, 1.0F);
        for (int i = 0; i < particles; ++i) {
            const auto along = static_cast<float>(std::pow(random.unit(4 + 4 * i), 1.5));
            const bool isDrop = i % 40 == 0;
            const float v = start + span * along;
            const float spread = (isDrop ? 0.2F : 0.07F) * (0.4F + along) * scatter(random, 5 + 4 * i).x;
            const glm::vec2 straight = {0.5F + aim.x * (0.25F + 0.25F * v) + spread, v};
            const glm::vec2 uv = straight + 0.02F * v * gusts(straight);
            const float amount = (1 - along) * glm::smoothstep(0.0F, 0.3F, along);
            for (int texel = 0; texel < 3; ++texel)
                canvas.add(uv + glm::vec2(0, texel) / static_cast<float>(spraySide),
                           glm::vec4(isDrop, 1, 0, 0) * amount);
        }
    }
    return Image::from(spraySide, [&](glm::vec2 uv) {
        const glm::vec4 sums = canvas.at(uv);
        const float density = sums.y * std::exp(0.45F * gusts(uv).y);
        const float mist = density / (density + 3);
        return toTexel({glm::vec3(sums.x, mist, mist) * insideOutline(/*isPlume=*/true, uv), 0.7F});
    });
}

Image sheetTexture() {
    const auto clumps = fractalNoise(spraySide, 12, 0.75F, 2, 128);
    const auto strands = spectralNoise(spraySide, 13, [](glm::vec2 k) {
        const float squared = k.x * k.x + 9 * k.y * k.y;
        return std::complex<float>(std::exp(-16 / squared) / std::pow(squared, 0.7F));
    });
    const WorleyNoise holes(16, 9);
    const WorleyNoise drops(64, 10);
    // Holes open in it, and the water draws back into the strands between them.
    auto thickness = Tile<float>::from(spraySide, [&](glm::vec2 uv) {
        const glm::vec2 distances = holes(uv + 0.008F * strands(uv));
        return 0.9F * (distances.x - distances.y) + 0.6F * strands(uv).x + 0.7F * clumps(uv).x;
    });
    equalize(thickness);
    return Image::from(spraySide, [&](glm::vec2 uv) {
        const float bead = glm::clamp((0.36F * thickness(uv) - drops(uv).x) * 8, 0.0F, 1.0F);
        return toTexel({bead, thickness(uv), thickness(uv), 0.5F + (clumps(uv).y + strands(uv).y) / 10});
    });
}

}  // namespace

std::vector<Image> sprayTextures() {
    std::vector<Image> layers = {sheetTexture()};
    for (int i = 0; i < heapLayers; ++i) layers.push_back(heapTexture(i));
    for (int i = 0; i < plumeLayers; ++i) layers.push_back(plumeTexture(i));
    return layers;
}

}  // namespace storm
