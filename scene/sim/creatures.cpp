#include "scene/sim/creatures.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <numbers>

#include "scene/base/bearing.h"
#include "scene/base/clock.h"
#include "scene/base/constants.h"
#include "scene/base/random.h"

namespace storm {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double leapDuration = 1.5;

/// The path that a creature swims along. The sign of the speed gives the direction.
struct Circle {
    double radius;
    double speed;
    glm::dvec2 centre = {};
};

Circle circleOf(std::uint32_t seed, int creature, const Clock& clock, const Vessel& vessel) {
    const double sign = creature % 2 == 0 ? 1 : -1;
    Circle circle = {18.5 + 2.6 * (creature % 4) + (creature < 4 ? 0 : 1.3),
                     sign * Random(seed, Purpose::Shark, creature).between(0, 4.2, 5.4)};
    if (creature == serpentId) circle = {31, -3.4};
    circle.radius *= std::clamp(vessel.size, 0.6, 1.0);
    // In a loop the creature keeps its speed, and the radius changes so that it swims a whole number of laps.
    if (clock.loop) circle.radius = circle.speed / (tau * clock.snapped(circle.speed / (tau * circle.radius)));
    // A circle that is too small to go around the ship is moved beside it.
    const glm::dvec2 clearance = vessel.creatureClearance;
    if (circle.radius < clearance.x + 1)
        circle.centre = {4.0 * (creature % 3 - 1), -sign * (circle.radius + (clearance.y + 2.5) + creature / 2.0)};
    return circle;
}

struct Motion {
    glm::dvec3 position;
    glm::dvec3 velocity;
};

/// The water that creatures swim in, and the ship that they keep clear of.
struct Surroundings {
    const Sea& sea;
    const Vessel& vessel;
};

/// The point at `angle` on a circle, `lift` metres above the water and rising at `liftRate` relative to it.
Motion motionOn(const Surroundings& surroundings, const Circle& circle, double angle, double lift, double liftRate) {
    const glm::dvec2 outward = {std::cos(angle), std::sin(angle)};
    glm::dvec2 point = circle.centre + circle.radius * outward;
    // A cue can be at any position, so push the point out of the hull.
    point /= std::min(length(point / surroundings.vessel.creatureClearance), 1.0);
    const glm::dvec2 tangent = circle.speed * glm::dvec2(-outward.y, outward.x);
    const Sea::Point water = surroundings.sea.at(point);
    return {{point.x, water.height + lift, point.y},
            {tangent.x, water.slope.x * tangent.x + water.slope.y * tangent.y + water.climb + liftRate, tangent.y}};
}

/// How a creature responds to being hit.
struct Reaction {
    double flinch = 0;
    /// From 0 at the surface to 1 at the bottom of the dive.
    double dive = 0;
};

Reaction reactionTo(const std::optional<double>& hitAt, double time) {
    if (!hitAt || time < *hitAt) return {};
    const double elapsed = time - *hitAt;
    return {.flinch = glm::smoothstep(0.0, 0.08, elapsed) * glm::smoothstep(0.9, 0.2, elapsed),
            .dive = glm::smoothstep(0.25, 1.5, elapsed) * glm::smoothstep(6.5, 4.0, elapsed)};
}

/// The time of the top of the shark's leap in the current time slot.
double leapPeakTime(std::uint32_t seed, int shark, const Clock& clock) {
    // One leap in each slot, within a window of 3.4 s, makes every gap 8.1 to 14.9 s.
    constexpr double interval = 11.5;
    constexpr double window = 3.4;
    const double stagger = interval * glm::fract(0.7 + shark * std::numbers::phi);
    const Slot slot = clock.at(clock.time + stagger).slot(interval);
    return slot.start - stagger + 1 + window * Random(seed, Purpose::Leap, slot.index).unit(shark) + leapDuration / 2;
}

/// A circle, and a creature's position on it.
struct Course {
    Circle circle;
    double angle;
};

/// A course that passes the cue's position at the cue's time.
Course courseOf(const Cue& cue, double speed, double time) {
    const double radius = std::max(*cue.distance, 8.0);
    return {{radius, speed}, glm::radians(std::fmod(*cue.bearing, 360)) + speed * (time - cue.time) / radius};
}

Shark sharkOn(const Course& course, double leapPeakAt, const Random& random, const Clock& clock,
              const Surroundings& surroundings, const Reaction& reaction) {
    constexpr double cruisingDepth = 0.62;
    constexpr double leapHeight = 3.7;
    constexpr double diveDepth = 5;
    const auto& [circle, angle] = course;

    // The leap runs from 0 to 1. Before and after it, the shark swims level.
    const double progress = 0.5 + (clock.time - leapPeakAt) / leapDuration;
    const bool inLeap = progress >= 0 && progress < 1;
    const double peakHeight = leapHeight * (1 - reaction.dive);
    const double lift = (inLeap ? peakHeight * std::sin(pi * progress) : 0) - cruisingDepth - diveDepth * reaction.dive;
    // The nose lifts a little before the leap and levels out after it, so the body never turns suddenly.
    const double pitching = glm::smoothstep(-0.25, 0.05, progress) * glm::smoothstep(1.35, 0.95, progress);
    const double liftRate = pitching * peakHeight * 1.5 * std::cos(pi * glm::clamp(progress, 0.0, 1.0));

    const Motion body = motionOn(surroundings, circle, angle, lift, liftRate);
    return {.position = body.position,
            .velocity = body.velocity,
            .stroke = clock.angle(7.5, tau * random.unit(1)),
            .bank = std::copysign(0.1 + 0.5 * pitching * std::sin(pi * progress) + reaction.flinch, circle.speed),
            .clearance = lift,
            .leaping = inLeap && reaction.dive < 0.5,
            .flinch = reaction.flinch,
            .leapPeakAt = leapPeakAt};
}

/// Where a segment is while the serpent rears, with its neck arched like a swan's.
struct RearedSegment {
    /// In metres, along the circle and from the water.
    double behindHead;
    double height;
    /// How much of the segment's swimming that height replaces.
    double weight;
};

constexpr std::array<RearedSegment, Serpent::segmentCount> rearedPose = {{{0, 7.6, 1},
                                                                          {2.6, 8.7, 1},
                                                                          {4.4, 6.4, 1},
                                                                          {4.9, 3.4, 1},
                                                                          {5.7, 0.5, 0.9},
                                                                          {8.2, -1, 0.5},
                                                                          {11.1, 0, 0},
                                                                          {14, 0, 0},
                                                                          {16.9, 0, 0},
                                                                          {19.8, 0, 0}}};

Serpent serpentAt(std::uint32_t seed, const CreatureSchedule& schedule, const Clock& clock,
                  const Surroundings& surroundings, const Reaction& reaction) {
    constexpr double spacing = 2.9;
    constexpr double humpRate = 1.15;
    constexpr double humpLag = 1.35;
    constexpr double diveDepth = 8;
    const Random random(seed, Purpose::Shark, serpentId);
    Circle circle = circleOf(seed, serpentId, clock, surroundings.vessel);
    double headAngle = clock.angle(circle.speed / circle.radius, tau * random.unit(0));
    double headHump = clock.angle(humpRate, tau * random.unit(1));
    double cueLift = 0;
    if (schedule.serpentCue) {
        const double elapsed = clock.time - schedule.serpentCue->time;
        const Course course = courseOf(*schedule.serpentCue, -2.2, clock.time);
        circle = course.circle;
        headAngle = course.angle;
        headHump = pi / 2 + 0.5 * humpRate * elapsed;
        cueLift = std::exp(-elapsed * elapsed / 5);
    }
    // It dives while it passes between the preset's camera and the ship.
    const auto loweringAt = [&](double angle) {
        if (!schedule.cameraBearing || schedule.serpentCue) return 0.0;
        const glm::dvec2 bearing =
            normalize(circle.centre + circle.radius * glm::dvec2(std::cos(angle), std::sin(angle)));
        return glm::smoothstep(0.75, 0.96, dot(bearing, towardBearing(*schedule.cameraBearing)));
    };
    const double rearing =
        std::lerp(0.45 * glm::smoothstep(-0.6, 1.0, std::sin(headHump)) * (1 - loweringAt(headAngle)), 1.0, cueLift);

    Serpent serpent;
    for (std::size_t i = 0; i < Serpent::segmentCount; ++i) {
        const auto index = static_cast<double>(i);
        const RearedSegment& reared = rearedPose[i];
        const double hump = headHump - humpLag * index;
        const double neckLift = std::exp(-index * 0.9);
        const double angle = headAngle + std::lerp(index * spacing, reared.behindHead, rearing) / circle.radius;
        const double lowering = loweringAt(angle);
        const double swimming = 1 - rearing * reared.weight;
        const double height = swimming * (2.3 - 0.09 * index) * (1 - 0.6 * lowering);
        const double lift = height * std::sin(hump) + (1 - swimming) * reared.height - 0.1 - 2.6 * lowering +
                            neckLift * (1.2 + 1.5 * reaction.flinch) - diveDepth * reaction.dive;
        const Motion segment =
            motionOn(surroundings, {circle.radius + 1.1 * swimming * std::cos(hump), circle.speed, circle.centre},
                     angle, lift, height * humpRate * std::cos(hump));
        serpent.segments[i] = segment.position;
        serpent.velocities[i] = segment.velocity;
        serpent.clearances[i] = lift;
    }
    serpent.gape = std::max(glm::smoothstep(0.35, 0.9, rearing), reaction.flinch);
    return serpent;
}

}  // namespace

HitVolumes Wildlife::hitVolumes() const {
    // The spheres are large enough to reach above the water, and to make up for the aim, which leads a target only
    // partly.
    constexpr double radius = 1.9;
    constexpr double minClearance = -1.2;
    HitVolumes volumes;
    const auto add = [&](int creature, glm::dvec3 position, glm::dvec3 velocity, double clearance) {
        position.y += std::max(0.5 - clearance, 0.0);
        if (clearance > minClearance) volumes.push({creature, position, velocity, radius});
    };
    for (const Shark& shark : sharks) add(shark.id, shark.position, shark.velocity, shark.clearance);
    for (std::size_t i = 0; serpent && i < Serpent::segmentCount; ++i) {
        add(serpentId, serpent->segments[i], serpent->velocities[i], serpent->clearances[i]);
    }
    return volumes;
}

Wildlife wildlifeAt(std::uint32_t seed, const CreatureSchedule& schedule, const Clock& clock, const Sea& sea,
                    const Vessel& vessel, const HitTimes& hitTimes) {
    const auto reaction = [&](int id, double presence) {
        const Reaction toHit = reactionTo(hitTimes[static_cast<std::size_t>(id)], clock.time);
        return Reaction{toHit.flinch, std::max(toHit.dive, 1 - presence)};
    };
    Wildlife wildlife;
    const auto addShark = [&](int id, const Course& course, double leapPeakAt, double presence) {
        Shark shark =
            sharkOn(course, leapPeakAt, Random(seed, Purpose::Shark, id), clock, {sea, vessel}, reaction(id, presence));
        shark.id = id;
        wildlife.sharks.push(shark);
    };
    for (int i = 0; i < schedule.sharks; ++i) {
        const Circle circle = circleOf(seed, i, clock, vessel);
        const double angle =
            clock.angle(circle.speed / circle.radius, tau * (i * 0.38 + Random(seed, Purpose::Shark, -1).unit(0)));
        addShark(i, {circle, angle}, leapPeakTime(seed, i, clock), schedule.sharks - i);
    }
    for (int id = serpentId + 1; const std::optional<Cue>& cue : schedule.leaps) {
        if (cue)
            addShark(id, courseOf(*cue, 5, clock.time), cue->time,
                     glm::smoothstep(CreatureSchedule::leapHalfDuration, 0.9, std::abs(clock.time - cue->time)));
        ++id;
    }
    if (schedule.serpentCue || schedule.serpent > 0)
        wildlife.serpent =
            serpentAt(seed, schedule, clock, {sea, vessel},
                      reaction(serpentId, schedule.serpentCue ? schedule.cuePresence : schedule.serpent));
    return wildlife;
}

}  // namespace storm
