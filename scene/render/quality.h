#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace storm {

enum class Quality { Standard, High, Film };

inline constexpr std::array<std::string_view, 3> qualityNames = {"standard", "high", "film"};

constexpr std::string_view nameOf(Quality quality) { return qualityNames[static_cast<std::size_t>(quality)]; }

constexpr std::optional<Quality> qualityNamed(std::string_view name) {
    for (const Quality quality : {Quality::Standard, Quality::High, Quality::Film}) {
        if (name == nameOf(quality)) return quality;
    }
    return std::nullopt;
}

/// The default for a picture that moves.
constexpr Quality liveQuality(bool isSoftware) { return isSoftware ? Quality::Standard : Quality::High; }

/// All that differs between the qualities. A pass reads the numbers that it needs, and never asks which quality it is.
struct QualitySettings {
    /// Samples over the pixel, the shutter and the lens.
    int filmSamples;
    /// With 1, edges are smoothed afterwards.
    int multisamples;
    /// Or else the sea's shape and all lighting are worked out at the vertices.
    bool shadesEachPixel;
    /// Or else a texture is read from its nearest mipmap, and a reflection from its nearest texel.
    bool filtersFinely;
    /// A factor for the size of the sea's cells.
    float seaCell;
    /// How far the mesh may stray from the sea near the ship, in metres.
    float seaTolerance;
    /// The share of the picture's rows that the clouds get, and the most rows that they get.
    float cloudScale;
    int maxCloudRows;
    /// The side of the volume that holds the clouds, and the most steps through it and through the air below.
    int cloudSide;
    int cloudSteps;
    int airSteps;
    /// The step in which that volume follows the sky and the sun. Making it takes several frames in software.
    float cloudGrain;
    /// The sides of the sky and of the ship as rough water mirrors them. Smoother water gets more.
    int skyMapSide;
    int mirrorSide;
    int shadowSide;
    /// Or else her shadow and her reflection are those of her outline, and small figures are coarse.
    bool usesFineMeshes;
};

constexpr QualitySettings settingsFor(Quality quality) {
    // clang-format off
    constexpr std::array<QualitySettings, 3> table = {{
        // film multi  pixel  filter  sea           clouds                            sky  mirror  shadow  meshes
        {  1,   1,     false, false,  1,    0.15F,  0.35F, 360,  160, 12, 2,  0.02F,  64,  192,    512,    false},
        {  1,   4,     true,  true,   0.6F, 0.05F,  0.75F, 1200, 256, 160, 14, 1e-4F,  240, 512,    2048,   true},
        {  32,  4,     true,  true,   0.6F, 0.05F,  0.75F, 2400, 256, 160, 14, 1e-4F,  240, 512,    2048,   true},
    }};
    // clang-format on
    return table[static_cast<std::size_t>(quality)];
}

/// For a moving picture that is drawn small, and would not show the difference.
constexpr QualitySettings draftOf(QualitySettings quality) {
    quality.seaCell *= 2;
    quality.seaTolerance *= 3;
    quality.mirrorSide /= 2;
    return quality;
}

}  // namespace storm
