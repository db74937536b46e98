#pragma once

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

namespace storm {

/// The two differ only in sampling: `High` has multisampling, anisotropic filtering, and a finer sea, sky and shadow.
enum class Quality { Standard, High };

constexpr std::string_view nameOf(Quality quality) { return quality == Quality::High ? "high" : "standard"; }

constexpr std::optional<Quality> qualityNamed(std::string_view name) {
    for (const Quality quality : {Quality::Standard, Quality::High}) {
        if (name == nameOf(quality)) return quality;
    }
    return std::nullopt;
}

/// The place of a framebuffer in a picture that is too large to be drawn at once. Rows count from the bottom.
struct Crop {
    glm::ivec2 origin = {};
    glm::ivec2 pictureSize = {};
};

/// Where a frame goes. The caller owns the framebuffer.
struct Target {
    unsigned framebuffer = 0;
    glm::ivec2 size = {};
    Quality quality = Quality::Standard;
    std::optional<Crop> crop = {};
    /// Whether it is a small picture that will be stretched. The sea's cells are then twice as large, which makes them
    /// as many pixels wide as they are at full size.
    bool isDraft = false;
    /// Whether to time each pass. That waits for the GPU after each, so the frame as a whole takes longer.
    bool timesPasses = false;

    /// The whole picture, of which this may be a tile.
    [[nodiscard]] Crop inPicture() const { return crop.value_or(Crop{{}, size}); }
};

enum class Pass { Sky, Shadow, Clouds, Solids, Sea, Lines, Spray, Rain, Bloom, Post };
inline constexpr std::array<std::string_view, 10> passNames = {"sky",   "shadow", "clouds", "solids", "sea",
                                                               "lines", "spray",  "rain",   "bloom",  "post"};

/// What a frame took.
struct DrawCosts {
    std::size_t drawCalls = 0;
    std::size_t triangles = 0;
    std::array<double, passNames.size()> passMilliseconds = {};
};

}  // namespace storm
