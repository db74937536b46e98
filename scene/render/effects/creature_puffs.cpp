#include "scene/render/effects/creature_puffs.h"

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace storm {
namespace {

/// A place on a creature's spine.
struct BodyPoint {
    glm::dvec3 position;
    /// A unit vector toward the tail.
    glm::dvec3 backward;
    /// About the body's radius, in metres.
    double girth;
    /// How far it is above the water.
    double clearance;
};

/// One life of the puffs on one side of a place on the body. Each kind shows only at its own range of heights.
void addWaterAround(PuffEmitter& emitter, const BodyPoint& body, const PuffEmitter::Life& life, int index) {
    const auto& [random, age, progress] = life;
    const glm::dvec3 level = normalize(glm::dvec3(body.backward.x, 0, body.backward.z) + 1e-6);
    const glm::dvec3 outward = glm::dvec3(level.z, 0, -level.x) * (index % 2 == 0 ? body.girth : -body.girth);
    const glm::dvec3 onWater = body.position - glm::dvec3(0, body.clearance, 0);
    const double strength = glm::smoothstep(0.0, 0.15, progress) * glm::smoothstep(1.0, 0.55, progress);
    const double breaking = strength * glm::smoothstep(-1.15, -0.4, body.clearance / body.girth) *
                            glm::smoothstep(2.4, 1.2, body.clearance / body.girth);

    // The froth is pushed aside, and left behind.
    const double height =
        body.girth * (0.6 + 1.7 * random.unit(1) * random.unit(2)) * (0.5 + 2 * progress * (1 - progress));
    emitter.add(PuffEmitter::Heap{.foot = onWater + outward * (0.8 + 2.2 * age * random.unit(3)) + 2 * age * level,
                                  .width = 0.6 + 1.6 * height,
                                  .height = height,
                                  .lean = glm::dvec2(outward.x, outward.z) * progress,
                                  .remaining = breaking,
                                  .light = random.between(4, 0.55, 0.95)},
                random);

    if (index % 3 == 0) {
        const double pouring = strength * glm::smoothstep(1.6, 2.6, body.clearance / body.girth);
        const glm::dvec3 source = body.position + 0.7 * outward;
        const glm::dvec3 fallen = (0.12 * emitter.wind + 2.0 * level - glm::dvec3(0, 1 + 4 * age, 0)) * age;
        emitter.add(PuffEmitter::Plume{source + 0.2 * fallen, source + fallen - glm::dvec3(0, 0.6, 0),
                                       body.girth * (0.4 + 0.4 * progress), 1.1 * pouring, 0.1 * pouring},
                    random);
    } else if (index % 3 == 1) {
        const glm::dvec3 thrown = (0.15 * emitter.wind + 2.0 * level + random.between(5, 1.0, 3.0) * outward +
                                   glm::dvec3(0, body.girth * random.between(6, 4.0, 7.0) - 3.5 * age, 0)) *
                                  age;
        emitter.add(PuffEmitter::Plume{onWater + outward + 0.3 * thrown, onWater + outward + thrown,
                                       body.girth * (0.4 + 0.7 * progress), 1.2 * breaking, 0.4 * breaking},
                    random);
    }
}

void addSerpentPuffs(PuffEmitter& emitter, const Serpent& serpent) {
    constexpr int count = 130;
    constexpr double lastSegment = Serpent::segmentCount - 1;
    for (int i = 0; i < count; ++i) {
        const PuffEmitter::Life life = emitter.lifeOf(Purpose::CreatureWash, i, 0.9);
        const double along = 0.999 * lastSegment * (i + life.random.unit(0)) / count;
        const auto segment = static_cast<std::size_t>(along);
        addWaterAround(
            emitter,
            {.position = mix(serpent.segments[segment], serpent.segments[segment + 1], glm::fract(along)),
             .backward = normalize(serpent.segments[segment + 1] - serpent.segments[segment] + 1e-6),
             .girth = 1 - 0.6 * std::pow(along / lastSegment, 3),
             .clearance = std::lerp(serpent.clearances[segment], serpent.clearances[segment + 1], glm::fract(along))},
            life, i);
    }
}

void addSharkPuffs(PuffEmitter& emitter, const Shark& shark) {
    constexpr int count = 18;
    const glm::dvec3 backward = -normalize(shark.velocity);
    for (int i = 0; i < count; ++i) {
        const PuffEmitter::Life life =
            emitter.lifeOf(Purpose::CreatureWash, -1 - std::int64_t{count} * shark.id - i, 0.7);
        const glm::dvec3 offset = backward * (-1.5 + 4.5 * (i + life.random.unit(0)) / count);
        addWaterAround(emitter, {shark.position + offset, backward, 0.6, shark.clearance + offset.y}, life, i);
    }
}

/// The water that a shark carries up with it, and leaves along its arc.
void addSharkTrail(PuffEmitter& emitter, const Shark& shark) {
    constexpr int count = 10;
    for (int i = 0; shark.clearance > 0 && i < count; ++i) {
        const double age = 0.15 + 0.06 * i;
        const double remaining = glm::smoothstep(0.0, 0.8, shark.clearance) * (1 - 0.07 * i);
        const glm::dvec3 centre = shark.position - shark.velocity * age - glm::dvec3(0, 0.3 + 4 * age * age, 0);
        const glm::dvec3 stretch = 0.09 * shark.velocity;
        emitter.add(
            PuffEmitter::Plume{centre + stretch, centre - stretch, 0.55 + 0.9 * age, 1.2 * remaining, 0.12 * remaining},
            Random(static_cast<std::uint64_t>(shark.id), Purpose::Fingers, i));
    }
}

}  // namespace

void addCreaturePuffs(PuffEmitter& emitter) {
    for (const Shark& shark : emitter.frame.wildlife.sharks) {
        addSharkPuffs(emitter, shark);
        addSharkTrail(emitter, shark);
    }
    if (emitter.frame.wildlife.serpent) addSerpentPuffs(emitter, *emitter.frame.wildlife.serpent);
}

}  // namespace storm
