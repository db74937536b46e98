#pragma once

#include <optional>

#include "scene/sim/sea.h"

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

/// Sharks are numbered from 0, and the serpent comes after them.
inline constexpr int serpentId = Creatures::maxSharks;

/// A ball that a bolt can hit.
struct HitVolume {
    int creature = 0;
    glm::dvec3 centre = {};
    glm::dvec3 velocity = {};
    double radius = 0;
};
using HitVolumes = FixedList<HitVolume, Creatures::maxSharks + Serpent::segmentCount>;

/// When each creature was last hit. Apart from these, creatures follow from the time alone.
using Wounds = std::array<std::optional<double>, serpentId + 1>;

struct Wildlife {
    FixedList<Shark, Creatures::maxSharks> sharks;
    std::optional<Serpent> serpent;

    /// The parts that are near enough to the surface to be hit.
    [[nodiscard]] HitVolumes hitVolumes() const;
};

/// When a shark is at the top of the leap that belongs to the clock's slot of time.
double leapTop(std::uint32_t seed, int shark, const Clock& clock);

Wildlife wildlifeAt(const Preset& preset, const Clock& clock, const Sea& sea, const Wounds& wounds);

}  // namespace storm
