#include "scene/sim/creatures.h"

#include <glm/glm.hpp>

#include "scene/base/bearing.h"
#include "scene/base/random.h"

namespace storm {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double leapDuration = 1.5;

struct Lap {
    double radius;
    double speed;
    glm::dvec2 centre = {};
};

Lap lapOf(std::uint32_t seed, int creature, const Clock& clock) {
    const double way = creature % 2 == 0 ? 1 : -1;
    Lap lap = {18.5 + 2.6 * (creature % 4) + (creature < 4 ? 0 : 1.3),
               way * Random(seed, Purpose::Shark, creature).between(0, 4.2, 5.4)};
    if (creature == serpentId) lap = {31, -3.4};
    if (!clock.loop) return lap;
    // In a loop it keeps its pace, and takes a circle that it can close. One too small to go round her lies beside her.
    constexpr double smallestRound = 18;
    lap.radius = lap.speed / (tau * clock.snapped(lap.speed / (tau * lap.radius)));
    if (lap.radius < smallestRound) lap.centre = {4.0 * (creature % 3 - 1), -way * (lap.radius + 10 + creature / 2.0)};
    return lap;
}

/// A point that circles the ship on the water, `lift` above it and rising by `liftRate`.
struct Swimmer {
    glm::dvec3 position;
    glm::dvec3 velocity;
};

/// The water that creatures swim in, and the ship that they keep clear of.
struct Waters {
    const Sea& sea;
    const Vessel& vessel;
};

Swimmer swimmer(const Waters& waters, const Lap& lap, double angle, double lift, double liftRate) {
    const glm::dvec2 outward = {std::cos(angle), std::sin(angle)};
    // A cue may lie anywhere, and this keeps its creature out of her hull.

    glm::dvec2 point = lap.centre + lap.radius * outward;
    point /= std::min(length(point / waters.vessel.creatureClearance), 1.0);
    const glm::dvec2 way = lap.speed * glm::dvec2(-outward.y, outward.x);
    const Sea::Point water = waters.sea.at(point);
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

/// When a shark is at the top of the leap that belongs to the clock's slot of time.
double leapTop(std::uint32_t seed, int shark, const Clock& clock) {
    // One leap in each slot, within a window of 3.4 s, makes every gap 8.1 to 14.9 s.
    constexpr double interval = 11.5;
    constexpr double window = 3.4;
    const double stagger = interval * glm::fract(0.7 + shark * std::numbers::phi);
    const Slot slot = clock.at(clock.time + stagger).slot(interval);
    return slot.start - stagger + 1 + window * Random(seed, Purpose::Leap, slot.index).unit(shark) + leapDuration / 2;
}

/// Where a creature is on its way round.
struct Course {
    Lap lap;
    double angle;
};

/// One that passes a cue's place at its moment.
Course courseOf(const Cue& cue, double speed, double time) {
    const double radius = std::max(*cue.distance, 8.0);
    return {{radius, speed}, glm::radians(std::fmod(*cue.bearing, 360)) + speed * (time - cue.time) / radius};
}

Shark sharkOn(const Course& course, double topAt, const Random& random, const Clock& clock, const Waters& waters,
              const Reaction& reaction) {
    constexpr double cruisingDepth = 0.5;
    constexpr double leapHeight = 3.6;
    constexpr double diveDepth = 5;
    const auto& [lap, angle] = course;

    // Outside 0 to 1 it cruises.
    const double progress = 0.5 + (clock.time - topAt) / leapDuration;
    const bool inLeap = progress >= 0 && progress < 1;
    const double vigour = leapHeight * (1 - reaction.dive);
    const double lift = (inLeap ? vigour * std::sin(pi * progress) : 0) - cruisingDepth - diveDepth * reaction.dive;
    // The nose lifts a little before the leap and levels out after it, so the body never snaps round.
    const double turning = glm::smoothstep(-0.25, 0.05, progress) * glm::smoothstep(1.35, 0.95, progress);
    const double liftRate = turning * vigour * 1.5 * std::cos(pi * glm::clamp(progress, 0.0, 1.0));

    const Swimmer body = swimmer(waters, lap, angle, lift, liftRate);
    return {.position = body.position,
            .velocity = body.velocity,
            .stroke = clock.angle(7.5, tau * random.unit(1)),
            .bank = std::copysign(0.1 + 0.5 * turning * std::sin(pi * progress) + reaction.flinch, lap.speed),
            .clearance = lift,
            .leaping = inLeap && reaction.dive < 0.5,
            .flinch = reaction.flinch,
            .topAt = topAt};
}

Serpent serpentAt(std::uint32_t seed, const CreatureSchedule& schedule, const Clock& clock, const Waters& waters,
                  const Reaction& reaction) {
    constexpr double spacing = 2.9;
    constexpr double humpRate = 1.15;
    constexpr double humpLag = 1.35;
    constexpr double diveDepth = 8;
    const Random random(seed, Purpose::Shark, serpentId);
    Lap lap = lapOf(seed, serpentId, clock);
    double headAngle = clock.angle(lap.speed / lap.radius, tau * random.unit(0));
    double headHump = clock.angle(humpRate, tau * random.unit(1));
    double towering = 0;
    if (schedule.rise) {
        const double since = clock.time - schedule.rise->time;
        const Course course = courseOf(*schedule.rise, -2.2, clock.time);
        lap = course.lap;
        headAngle = course.angle;
        headHump = pi / 2 + 0.5 * humpRate * since;
        towering = std::exp(-since * since / 5);
    }
    const bool ducks = schedule.cameraBearing && !schedule.rise;

    Serpent serpent;
    for (std::size_t i = 0; i < Serpent::segmentCount; ++i) {
        const auto along = static_cast<double>(i);
        const double hump = headHump - humpLag * along;
        const double rearing = std::exp(-along * 0.9);
        const double angle =
            headAngle + (along * spacing - 3.5 * towering * (1 - std::exp(-0.2 * along * along))) / lap.radius;
        // It keeps low while it passes between the preset's camera and the ship.
        const glm::dvec2 bearing = normalize(lap.centre + lap.radius * glm::dvec2(std::cos(angle), std::sin(angle)));
        const double ducking =
            ducks ? glm::smoothstep(0.75, 0.96, dot(bearing, towardBearing(*schedule.cameraBearing))) : 0;
        const double height = (1.9 - 0.07 * along + 0.9 * rearing) * (1 - 0.55 * ducking);
        const double lift = height * std::sin(hump) - 0.2 - 0.8 * ducking +
                            rearing * (2.7 - 1.3 * ducking + 1.5 * reaction.flinch) +
                            4.6 * towering * std::exp(-0.16 * along * along) - diveDepth * reaction.dive;
        const Swimmer segment = swimmer(waters, {lap.radius + 0.7 * std::cos(hump), lap.speed, lap.centre}, angle, lift,
                                        height * humpRate * std::cos(hump));
        serpent.segments[i] = segment.position;
        serpent.velocities[i] = segment.velocity;
        serpent.clearances[i] = lift;
    }
    serpent.gape = std::max(glm::smoothstep(0.0, 0.9, std::sin(headHump)), reaction.flinch);
    return serpent;
}

}  // namespace

HitVolumes Wildlife::hitVolumes() const {
    // Large enough to reach above the water, and to forgive the part of the lead that the aim leaves out.
    constexpr double radius = 1.9;
    constexpr double deepest = -1.2;
    HitVolumes targets;
    const auto add = [&](int creature, glm::dvec3 position, glm::dvec3 velocity, double clearance) {
        position.y += std::max(0.5 - clearance, 0.0);
        if (clearance > deepest) targets.push({creature, position, velocity, radius});
    };
    for (const Shark& shark : sharks) add(shark.id, shark.position, shark.velocity, shark.clearance);
    for (std::size_t i = 0; serpent && i < Serpent::segmentCount; ++i) {
        add(serpentId, serpent->segments[i], serpent->velocities[i], serpent->clearances[i]);
    }
    return targets;
}

Wildlife wildlifeAt(std::uint32_t seed, const CreatureSchedule& schedule, const Clock& clock, const Sea& sea,
                    const Vessel& vessel, const HitTimes& hitTimes) {
    const auto reaction = [&](int id, double presence) {
        const Reaction toHit = reactionTo(hitTimes[static_cast<std::size_t>(id)], clock.time);
        return Reaction{toHit.flinch, std::max(toHit.dive, 1 - presence)};
    };
    Wildlife wildlife;
    const auto addShark = [&](int id, const Course& course, double topAt, double presence) {
        Shark shark =
            sharkOn(course, topAt, Random(seed, Purpose::Shark, id), clock, {sea, vessel}, reaction(id, presence));
        shark.id = id;
        wildlife.sharks.push(shark);
    };
    for (int i = 0; i < schedule.sharks; ++i) {
        const Lap lap = lapOf(seed, i, clock);
        const double angle =
            clock.angle(lap.speed / lap.radius, tau * (i * 0.38 + Random(seed, Purpose::Shark, -1).unit(0)));
        addShark(i, {lap, angle}, leapTop(seed, i, clock), schedule.sharks - i);
    }
    for (int id = serpentId + 1; const std::optional<Cue>& cue : schedule.leaps) {
        if (cue)
            addShark(id, courseOf(*cue, 5, clock.time), cue->time,
                     glm::smoothstep(CreatureSchedule::leapReach, 0.9, std::abs(clock.time - cue->time)));
        ++id;
    }
    if (schedule.rise || schedule.serpent > 0)
        wildlife.serpent = serpentAt(seed, schedule, clock, {sea, vessel},
                                     reaction(serpentId, schedule.rise ? schedule.risen : schedule.serpent));
    return wildlife;
}

}  // namespace storm
