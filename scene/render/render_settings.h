#pragma once

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "scene/render/quality.h"

namespace storm {

/// The position of a tile in a picture that is too large to be drawn at once. Rows count from the bottom.
struct Crop {
    glm::ivec2 origin = {};
    glm::ivec2 pictureSize = {};
};

/// Whether a picture may use the frames that were drawn before it. Only a moving window does. See LiveSky.
enum class History {
    None,
    Continues,
    /// The user has changed something since the last frame, and even the smallest change must show now.
    AfterEdit,
};

/// Some rows of one sample of a picture. A picture can be drawn in slices, so that a slow driver can be stopped between
/// them. They must come in order, and their rows must be multiples of 4, so that pixels pair up for their derivatives
/// as they do in a whole picture.
struct Slice {
    int sample = 0;
    int firstRow = 0;
    int rows = 1 << 20;
};

/// The picture that is wanted of a frame.
struct RenderSettings {
    glm::ivec2 size = {};
    QualitySettings quality = settingsFor(Quality::Standard);
    std::optional<Crop> crop;
    /// Samples for each pixel, each way.
    int supersampling = 1;
    /// The rate of the film that it is a frame of, which decides how long the shutter is open.
    double fps = 30;
    /// The depth of the output, which sets the dither.
    int bits = 8;
    /// One of the six faces of a panorama, instead of the camera's own view.
    std::optional<int> face;
    /// Above 0, this is a face of an HDRI whose pixels span that many radians, and the sun has all of its power.
    double hdriPixelAngle = 0;
    /// For tests: light that is NaN or infinite is stored as it is, instead of being clamped.
    bool keepsNaN = false;
    History history = History::None;

    /// The whole picture, of which this may be a tile.
    [[nodiscard]] Crop inPicture() const { return crop.value_or(Crop{{}, size}); }
    [[nodiscard]] int samples() const { return quality.filmSamples * supersampling * supersampling; }
};

/// What is solid at one sample of a pixel.
struct SurfaceSample {
    enum Kind : int { Ship, Creature, Sea, Sky };
    /// What the sky has for a depth, as in Blender.
    static constexpr float skyDepth = 1e10F;

    Kind kind = Sky;
    /// In metres, along the camera's axis.
    float depth = skyDepth;
    /// How much of it the ship's ropes and glass hide.
    float hidden = 0;
};

/// Counts of pixels, from black to white.
using Histogram = std::array<int, 64>;

/// The groups of passes that are timed. `SkyMap` is the cloud volume and the sky map, and `Shadow` includes the
/// reflection.
enum class Pass { SkyMap, Shadow, Clouds, Objects, Sea, Lines, Spray, Rain, Bloom, Post };
inline constexpr std::array<std::string_view, 10> passNames = {"sky",   "shadow", "clouds", "solids", "sea",
                                                               "lines", "spray",  "rain",   "bloom",  "post"};

using PassMilliseconds = std::array<double, passNames.size()>;

/// What a frame cost to draw.
struct DrawCosts {
    std::size_t drawCalls = 0;
    std::size_t triangles = 0;
    PassMilliseconds passMilliseconds = {};
};

}  // namespace storm
