#include "scene/render/sea/foam_decals.h"

#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>

#include "scene/sim/creatures.h"
#include "scene/sim/splash.h"

namespace storm {

FoamDecals::FoamDecals(const Frame& frame, const Frustum& frustum) {
    const auto addDecal = [&](glm::dvec3 from, glm::dvec3 to, double radius, double foam, double darkness) {
        if (foam + darkness < 0.02 || !frustum.intersects(from, glm::dvec3(radius + distance(from, to) + 3))) return;
        strokes.push({from.x, from.z, to.x, to.z});
        styles.push({radius, foam, darkness});
        bounds.push({(from.x + to.x) / 2, (from.z + to.z) / 2, radius + distance(from, to) / 2});
    };
    for (const Splash& splash : frame.splashes) {
        const double age = frame.clock.time - splash.startedAt;
        const glm::dvec3 centre = splash.position - glm::dvec3(frame.preset->ship.speed * age, 0, 0);
        addDecal(centre, centre, 1 + splash.size * (0.45 + 0.25 * age),
                 1.1 * glm::smoothstep(0.0, 0.2, age) * (1 - age / Splash::life), 0);
    }
    for (const Shark& shark : frame.wildlife.sharks) {
        const glm::dvec3 ahead = normalize(shark.velocity);
        const double surfaced = glm::smoothstep(1.3, 0.5, std::abs(shark.clearance));
        addDecal(shark.position, shark.position - 8.0 * ahead, 1.25, 0.8 * surfaced, 0);
        addDecal(shark.position + 1.8 * ahead, shark.position - 3.4 * ahead, 1.15, 0,
                 0.8 * glm::smoothstep(5.0, 0.5, std::abs(shark.clearance)));
        const glm::dvec3 fin = 1.7 * cross(ahead, {0, 1, 0}) - 0.6 * ahead;
        addDecal(shark.position + fin, shark.position - fin - 1.2 * ahead, 0.8, 0,
                 0.7 * glm::smoothstep(4.0, 0.5, std::abs(shark.clearance)));
    }
    for (std::size_t i = 0; frame.wildlife.serpent && i < Serpent::segmentCount; ++i) {
        const Serpent& serpent = *frame.wildlife.serpent;
        const double depth = std::abs(serpent.clearances[i]);
        addDecal(serpent.segments[i], serpent.segments[i] - serpent.velocities[i], 2.4,
                 1.1 * glm::smoothstep(2.3, 0.4, depth), 0.7 * glm::smoothstep(5.0, 1.0, depth));
    }
}

}  // namespace storm
