#pragma once

#include <array>
#include <glm/glm.hpp>

#include "scene/base/clock.h"
#include "scene/preset/drift.h"

namespace storm {

/// One layer of the texture that ripples the water and laces its foam.
struct RippleLayer {
    /// The metres after which it repeats, along and across the wind.
    glm::dvec2 tile;
    /// Ripples run on through the water. Foam does not, so the layers that carry it move least.
    double ownSpeed;
    /// Layers are turned against each other, so that their tiles never line up.
    double turn;

    /// From metres along and across the wind to its texture.
    [[nodiscard]] glm::dmat2 mapping() const;
};
inline constexpr std::array<RippleLayer, 3> rippleLayers = {
    {{{173, 211}, 3.2, 0}, {{47, 29}, 0.5, 0.451}, {{10.3, 7.9}, 0.8, -0.451}}};

/// The size of the box after which each kind of raindrop repeats. Small boxes hold the near drops.
inline constexpr std::array<double, 6> rainBoxes = {6, 11, 17, 25, 36, 50};

/// The metres after which the clouds repeat, and their billows.
inline constexpr double cloudTile = 21000;
inline constexpr double billowTile = 1500;

/// How far each thing that goes round and round has got. Drifts are in tiles of a texture, and angles in radians.
struct Phases {
    std::array<glm::vec2, rippleLayers.size()> ripples = {};
    glm::vec2 foamStreaks = {};
    /// The cosine and the sine of the angle of the ripples that travel, from long to short.
    std::array<glm::vec2, 3> rippleTurns = {};
    /// Of the clouds, and of their billows, which drift at another pace so that a cloud changes as it goes.
    glm::vec2 clouds = {};
    glm::vec2 billows = {};
    /// Of the rings that drops leave, in turns.
    float dimples = 0;
    /// Along the wind, downward and across the wind.
    std::array<glm::vec3, rainBoxes.size()> rain = {};
    float rainGust = 0;
    /// See `gustAt`.
    float gust = 0;
    /// Of the water that runs down her sides, in turns; and of the helmsman's corrections.
    float runoff = 0;
    float helm = 0;
    glm::vec2 sailFlutter = {};
    glm::vec2 flagFlutter = {};
    glm::vec2 flame = {};
    float reticle = 0;
};

/// How far the wind at the ship is above its mean, from -1 to 1. The sails, the rain and the sound all follow it.
double gustAt(std::uint32_t seed, const Clock& clock);

Phases phasesAt(std::uint32_t seed, const Drifts& drifts, const Clock& clock);

}  // namespace storm
