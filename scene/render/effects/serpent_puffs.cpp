#include "scene/render/effects/serpent_puffs.h"

#include <cmath>
#include <cstddef>

namespace storm {

void addSerpentPuffs(PuffEmitter& emitter, const Serpent& serpent) {
    constexpr int count = 130;
    constexpr double lastSegment = Serpent::segmentCount - 1;
    for (int i = 0; i < count; ++i) {
        const auto [random, age, progress] = emitter.lifeOf(Purpose::SerpentWash, i, 0.9);
        const double along = 0.999 * lastSegment * (i + random.unit(0)) / count;
        const auto segment = static_cast<std::size_t>(along);
        const glm::dvec3 body = mix(serpent.segments[segment], serpent.segments[segment + 1], glm::fract(along));
        const double clearance =
            std::lerp(serpent.clearances[segment], serpent.clearances[segment + 1], glm::fract(along));
        const glm::dvec3 backward = normalize(serpent.segments[segment + 1] - serpent.segments[segment] + 1e-6);
        const double girth = 1 - 0.6 * std::pow(along / lastSegment, 3);
        const glm::dvec3 outward = glm::dvec3(backward.z, 0, -backward.x) * (i % 2 == 0 ? girth : -girth);
        const double strength = glm::smoothstep(0.0, 0.2, progress) * glm::smoothstep(1.0, 0.5, progress);

        const double height =
            girth * (0.35 + 1.1 * random.unit(1) * random.unit(2)) * (0.5 + 2 * progress * (1 - progress));
        emitter.add(
            PuffEmitter::Heap{.foot = body - glm::dvec3(0, clearance, 0) + outward * (0.7 + 1.3 * age * random.unit(3)),
                              .width = 0.6 + 1.6 * height,
                              .height = height,
                              .lean = glm::dvec2(outward.x, outward.z) * progress,
                              .remaining = strength * glm::smoothstep(1.7, 0.7, std::abs(clearance)),
                              .light = random.between(4, 0.55, 0.95)},
            random);
        if (i % 3 != 0) continue;
        const double pouring = strength * glm::smoothstep(0.9, 1.8, clearance);
        const glm::dvec3 source = body + 0.6 * outward;
        const glm::dvec3 fallen = (0.12 * emitter.wind - glm::dvec3(0, 1 + 3 * age, 0)) * age;
        emitter.add(PuffEmitter::Plume{source + 0.2 * fallen, source + fallen - glm::dvec3(0, 0.5, 0),
                                       0.35 + 0.3 * progress, 1.1 * pouring, 0.15 * pouring},
                    random);
    }
}

}  // namespace storm
