#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <optional>

#include "scene/base/clock.h"
#include "scene/base/fixed_list.h"
#include "scene/sim/creature_schedule.h"
#include "scene/sim/vessel.h"
#include "scene/waves/sea.h"

namespace storm {

struct Shark {
    glm::dvec3 position = {};
    glm::dvec3 velocity = {};
    /// The phase of the tail's beat, and the body's roll, in radians.
    double stroke = 0;
    double bank = 0;
    /// How far its spine is above the water.
    double clearance = 0;
    bool leaping = false;
    /// From 0 to 1, just after a hit.
    double flinch = 0;
    int id = 0;
    /// The time of the top of its nearest leap.
    double leapPeakAt = 0;
};

struct Serpent {
    static constexpr std::size_t segmentCount = 10;

    /// The head is first.
    std::array<glm::dvec3, segmentCount> segments = {};
    std::array<glm::dvec3, segmentCount> velocities = {};
    std::array<double, segmentCount> clearances = {};
    /// How wide the jaws are open, from 0 to 1.
    double gape = 0;
};

/// Creature ids start with the circling sharks, from 0. The serpent is next, and then the cued sharks.
inline constexpr int serpentId = Creatures::maxSharks;
inline constexpr std::size_t maxSharks = Creatures::maxSharks + CreatureSchedule::maxLeaps;

/// A sphere that a projectile can hit.
struct HitVolume {
    int creature = 0;
    glm::dvec3 centre = {};
    glm::dvec3 velocity = {};
    double radius = 0;
};
using HitVolumes = FixedList<HitVolume, maxSharks + Serpent::segmentCount>;

/// When each creature was last hit. This is the creatures' only state: the rest is a function of time.
using HitTimes = std::array<std::optional<double>, maxSharks + 1>;

/// All creatures at one instant.
struct Wildlife {
    FixedList<Shark, maxSharks> sharks;
    std::optional<Serpent> serpent;

    /// The parts that are near enough to the surface to be hit.
    [[nodiscard]] HitVolumes hitVolumes() const;
};

Wildlife wildlifeAt(std::uint32_t seed, const CreatureSchedule& schedule, const Clock& clock, const Sea& sea,
                    const Vessel& vessel, const HitTimes& hitTimes);

}  // namespace storm
