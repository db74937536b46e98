#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>

#include "scene/base/clock.h"
#include "scene/preset/drift.h"

namespace storm {

/// One scrolling layer of the texture that gives the water its ripples and its foam pattern.
struct RippleLayer {
    /// The size of one tile in metres, along and across the wind.
    glm::dvec2 tile;
    /// Its speed relative to the water. Foam stays with the water, so the layers that hold foam are the slowest.
    double speed;
    /// In radians. Each layer has a different rotation, so that the tiles never line up.
    double rotation;

    /// Converts metres along and across the wind to texture coordinates.
    [[nodiscard]] glm::dmat2 mapping() const;
};
inline constexpr std::array<RippleLayer, 3> rippleLayers = {
    {{{173, 211}, 3.2, 0}, {{47, 29}, 0.5, 0.451}, {{10.3, 7.9}, 0.8, -0.451}}};

/// The size, in metres, of the repeating box of each layer of rain. Small boxes hold the near drops.
inline constexpr std::array<double, 6> rainBoxes = {6, 11, 17, 25, 36, 50};

/// The tile sizes, in metres, of the cloud texture, and of the billow texture on clouds and as scud.
inline constexpr double cloudTile = 21000;
inline constexpr double billowTile = 1500;
inline constexpr double scudTile = 1100;

/// The phase of each periodic motion. Texture offsets are in tiles, and angles are in radians.
struct Phases {
    std::array<glm::vec2, rippleLayers.size()> ripples = {};
    glm::vec2 foamStreaks = {};
    /// Of the zones in which crests break.
    glm::vec4 breaking = {};
    /// The cosine and the sine of the angle of the ripples that travel, from long to short.
    std::array<glm::vec2, 3> ripplePhasors = {};
    /// Texture offsets. The billows move at a different speed from the clouds, so a cloud changes shape as it moves.
    glm::vec2 clouds = {};
    glm::vec2 billows = {};
    glm::vec2 scud = {};
    /// The phase of the rings that raindrops make on the water, in turns.
    float rainRings = 0;
    /// The offset of each layer of rain: along the wind, downward and across the wind.
    std::array<glm::vec3, rainBoxes.size()> rain = {};
    float rainGust = 0;
    /// See `gustAt`.
    float gust = 0;
    /// The phase of the water that runs down the hull, in turns.
    float runoff = 0;
    /// The phase of the helmsman's small corrections.
    float helm = 0;
    glm::vec2 sailFlutter = {};
    glm::vec2 flagFlutter = {};
    glm::vec2 flame = {};
    float reticle = 0;
};

/// How far the wind at the ship is above its mean, from -1 to 1. The sails, the rain and the sound all follow it.
double gustAt(std::uint32_t seed, const Clock& clock);

Phases phasesAt(const Preset& preset, const Drifts& drifts, const Clock& clock);

}  // namespace storm
