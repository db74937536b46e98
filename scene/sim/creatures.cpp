#include "scene/sim/creatures.h"

#include <glm/common.hpp>

#include "scene/params/random.h"

namespace storm {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double leapDuration = 1.5;

struct Lap {
    double radius;
    double speed;
};

Lap lapOf(std::uint32_t seed, int creature) {
    if (creature == serpentId) return {31, -3.4};
    return {18.5 + 2.6 * (creature % 4) + (creature < 4 ? 0 : 1.3),
            (creature % 2 == 0 ? 1 : -1) * Random(seed, Purpose::Shark, creature).between(0, 4.2, 5.4)};
}

/// A point that circles the ship on the water, `lift` above it and rising by `liftRate`.
struct Swimmer {
    glm::dvec3 position;
    glm::dvec3 velocity;
};

Swimmer swimmer(const Sea& sea, double radius, double angle, double speed, double lift, double liftRate) {
    const glm::dvec2 outward = {std::cos(angle), std::sin(angle)};
    const glm::dvec2 point = radius * outward;
    const glm::dvec2 way = speed * glm::dvec2(-outward.y, outward.x);
    const Sea::Point water = sea.at(point);
    return {{point.x, water.height + lift, point.y},
            {way.x, water.slope.x * way.x + water.slope.y * way.y + water.climb + liftRate, way.y}};
}

struct Reaction {
    double flinch = 0;
    /// From 0 at the surface to 1 at the bottom of the dive.
    double dive = 0;
};

Reaction reactionTo(const std::optional<double>& hitAt, double time) {
    if (!hitAt || time < *hitAt) return {};
    const double since = time - *hitAt;
    return {.flinch = glm::smoothstep(0.0, 0.08, since) * glm::smoothstep(0.9, 0.2, since),
            .dive = glm::smoothstep(0.25, 1.5, since) * glm::smoothstep(6.5, 4.0, since)};
}

Shark sharkAt(std::uint32_t seed, int index, const Clock& clock, const Sea& sea, const Reaction& reaction) {
    constexpr double cruisingDepth = 0.5;
    constexpr double leapHeight = 3.6;
    constexpr double diveDepth = 5;
    const Random random(seed, Purpose::Shark, index);
    const auto [radius, speed] = lapOf(seed, index);
    const double angle = clock.angle(speed / radius, tau * (index * 0.38 + Random(seed, Purpose::Shark, -1).unit(0)));

    // Outside 0 to 1 it cruises.
    const double progress = 0.5 + (clock.time - leapTop(seed, index, clock)) / leapDuration;
    const bool inLeap = progress >= 0 && progress < 1;
    const double vigour = leapHeight * (1 - reaction.dive);
    const double lift = (inLeap ? vigour * std::sin(pi * progress) : 0) - cruisingDepth - diveDepth * reaction.dive;
    // The nose lifts a little before the leap and levels out after it, so the body never snaps round.
    const double turning = glm::smoothstep(-0.25, 0.05, progress) * glm::smoothstep(1.35, 0.95, progress);
    const double liftRate = turning * vigour * 1.5 * std::cos(pi * glm::clamp(progress, 0.0, 1.0));

    const Swimmer body = swimmer(sea, radius, angle, speed, lift, liftRate);
    return {.position = body.position,
            .velocity = body.velocity,
            .stroke = clock.angle(7.5, tau * random.unit(1)),
            .bank = std::copysign(0.1 + 0.5 * turning * std::sin(pi * progress) + reaction.flinch, speed),
            .clearance = lift,
            .leaping = inLeap && reaction.dive < 0.5,
            .flinch = reaction.flinch};
}

Serpent serpentAt(std::uint32_t seed, const Clock& clock, const Sea& sea, const Reaction& reaction) {
    const auto [radius, speed] = lapOf(seed, serpentId);
    constexpr double spacing = 2.9;
    constexpr double humpRate = 1.15;
    constexpr double humpLag = 1.35;
    constexpr double diveDepth = 8;
    const Random random(seed, Purpose::Shark, serpentId);
    const double headAngle = clock.angle(speed / radius, tau * random.unit(0));
    const double headHump = clock.angle(humpRate, tau * random.unit(1));

    Serpent serpent;
    for (std::size_t i = 0; i < Serpent::segmentCount; ++i) {
        const auto along = static_cast<double>(i);
        const double hump = headHump - humpLag * along;
        const double rearing = std::exp(-along * 0.9);
        const double height = 1.9 - 0.07 * along + 0.9 * rearing;
        const double lift =
            height * std::sin(hump) - 0.2 + rearing * (1.9 + 1.5 * reaction.flinch) - diveDepth * reaction.dive;
        const Swimmer segment = swimmer(sea, radius + 0.7 * std::cos(hump), headAngle + along * spacing / radius, speed,
                                        lift, height * humpRate * std::cos(hump));
        serpent.segments[i] = segment.position;
        serpent.velocities[i] = segment.velocity;
        serpent.clearances[i] = lift;
    }
    serpent.gape = std::max(glm::smoothstep(0.0, 0.9, std::sin(headHump)), reaction.flinch);
    return serpent;
}

}  // namespace

double leapTop(std::uint32_t seed, int shark, const Clock& clock) {
    // One leap in each slot, within a window of 3.4 s, makes every gap 8.1 to 14.9 s.
    constexpr double interval = 11.5;
    constexpr double window = 3.4;
    const double stagger = interval * glm::fract(0.7 + shark * std::numbers::phi);
    const Slot slot = clock.at(clock.time + stagger).slot(interval);
    return slot.start - stagger + 1 + window * Random(seed, Purpose::Leap, slot.index).unit(shark) + leapDuration / 2;
}

double lapRate(std::uint32_t seed, int creature) {
    const Lap lap = lapOf(seed, creature);
    return lap.speed / (tau * lap.radius);
}

HitVolumes Wildlife::hitVolumes() const {
    // Large enough to reach above the water, and to forgive the part of the lead that the aim leaves out.
    constexpr double radius = 1.9;
    constexpr double deepest = -1.2;
    HitVolumes targets;
    const auto add = [&](int creature, glm::dvec3 position, glm::dvec3 velocity, double clearance) {
        position.y += std::max(0.5 - clearance, 0.0);
        if (clearance > deepest) targets.push({creature, position, velocity, radius});
    };
    int index = 0;
    for (const Shark& shark : sharks) add(index++, shark.position, shark.velocity, shark.clearance);
    for (std::size_t i = 0; serpent && i < Serpent::segmentCount; ++i) {
        add(serpentId, serpent->segments[i], serpent->velocities[i], serpent->clearances[i]);
    }
    return targets;
}

Wildlife wildlifeAt(const Preset& preset, const Clock& clock, const Sea& sea, const Wounds& wounds) {
    const auto reaction = [&](int id) { return reactionTo(wounds[static_cast<std::size_t>(id)], clock.time); };
    Wildlife wildlife;
    for (int i = 0; i < preset.creatures.sharks; ++i)
        wildlife.sharks.push(sharkAt(preset.seed, i, clock, sea, reaction(i)));
    if (preset.creatures.serpent) wildlife.serpent = serpentAt(preset.seed, clock, sea, reaction(serpentId));
    return wildlife;
}

}  // namespace storm
