#pragma once

#include <optional>

#include "scene/sim/creature_schedule.h"
#include "scene/sim/vessel.h"
#include "scene/waves/sea.h"

namespace storm {

struct Shark {
    glm::dvec3 position = {};
    glm::dvec3 velocity = {};
    /// The angle of the tail's stroke.
    double stroke = 0;
    double bank = 0;
    /// How far its spine is above the water.
    double clearance = 0;
    bool leaping = false;
    /// From 0 to 1, just after a hit.
    double flinch = 0;
    int id = 0;
    /// When its nearest leap is at the top.
    double topAt = 0;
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

/// Sharks are numbered from 0, and the serpent comes after them, and then the sharks of cues.
inline constexpr int serpentId = Creatures::maxSharks;
inline constexpr std::size_t maxSharks = Creatures::maxSharks + CreatureSchedule::maxLeaps;

/// A ball that a bolt can hit.
struct HitVolume {
    int creature = 0;
    glm::dvec3 centre = {};
    glm::dvec3 velocity = {};
    double radius = 0;
};
using HitVolumes = FixedList<HitVolume, maxSharks + Serpent::segmentCount>;

/// When each creature was last hit. Apart from these, creatures follow from the time alone.
using HitTimes = std::array<std::optional<double>, maxSharks + 1>;

struct Wildlife {
    FixedList<Shark, maxSharks> sharks;
    std::optional<Serpent> serpent;

    /// The parts that are near enough to the surface to be hit.
    [[nodiscard]] HitVolumes hitVolumes() const;
};

Wildlife wildlifeAt(std::uint32_t seed, const CreatureSchedule& schedule, const Clock& clock, const Sea& sea,
                    const Vessel& vessel, const HitTimes& hitTimes);

}  // namespace storm
