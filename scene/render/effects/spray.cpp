#include "scene/render/effects/spray.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "scene/base/bearing.h"
#include "scene/base/random.h"
#include "scene/render/effects/breaker_puffs.h"
#include "scene/render/effects/creature_puffs.h"
#include "scene/render/effects/crests.h"
#include "scene/render/effects/ship_puffs.h"
#include "scene/render/effects/splashes.h"
#include "scene/sim/creatures.h"
#include "scene/sim/splash.h"
#include "scene/waves/sea.h"

namespace storm {

namespace {

using glm::dvec2;
using glm::dvec3;
using glm::smoothstep;

/// The puff that belongs to the Crest with the same index.
struct CrestPuff {
    PuffEmitter::Life life;
    double weight;
};

/// How much the wind tears spray from every crest, and not only from breakers. On the dial, that begins near force 10.
double tearingOf(const Foam& foam) { return smoothstep(0.55, 0.78, foam.spray); }

void addSpindriftPlume(PuffEmitter& emitter, const Crest& crest, const CrestPuff& puff) {
    const auto& [random, age, progress] = puff.life;
    const double size = puff.weight;
    const dvec3 velocity = emitter.wind * random.between(2, 0.4, 0.7) +
                           dvec3(0, std::sqrt(emitter.waveHeight) * random.between(3, 0.4, 1.3), 0);
    // The plume moves faster than the crest, and is kept above the water.
    dvec3 centre = emitter.swell.carried(crest.rest, age) + (velocity - dvec3(0, 0.45 * age, 0)) * age;
    centre.y = std::max(centre.y, emitter.swell.height({centre.x, centre.z}) + 0.7 * size * progress);
    const dvec3 stretch = velocity * (0.12 + 0.25 * progress);
    const double opacity =
        crest.strength * emitter.frame.preset->foam.spray * smoothstep(0.0, 0.2, progress) * (1 - progress);
    emitter.add(PuffEmitter::Plume{centre - stretch, centre + stretch, size * (0.5 + 0.9 * progress), 1.7 * opacity,
                                   (1.5 - 0.8 * tearingOf(emitter.frame.preset->foam)) * opacity},
                random);
}

/// Spindrift is spray that the wind blows off crests. Each plume is born at a random position, and shows only if a
/// crest was breaking there at that moment.
void addSpindrift(PuffEmitter& emitter) {
    constexpr int candidateCount = 1100;
    const Foam& foam = emitter.frame.preset->foam;
    const double waveHeight = emitter.waveHeight;
    std::vector<Crest> crests;
    std::vector<CrestPuff> puffs;
    for (int i = 0; i < candidateCount; ++i) {
        const PuffEmitter::Life life = emitter.lifeOf(Purpose::Spindrift, i, 2);
        // Breakers throw plumes of their own, which take the place of some of these.
        const double kept =
            smoothstep(0.0, 0.1, life.random.unit(7) + 0.1 - 0.7 * foam.breakers + 0.6 * tearingOf(foam));
        if (kept == 0) continue;
        const double range = 12 + 190 * life.random.unit(0) * (0.35 + 0.65 * life.random.unit(0));
        const dvec2 rest = towardBearing(360 * life.random.unit(1)) * range;
        const dvec3 drift = 0.6 * emitter.wind;
        if (!emitter.frustum.intersects(dvec3(rest.x, waveHeight, rest.y) + drift, abs(drift) + 3 * waveHeight + 2.0))
            continue;
        crests.push_back({rest, life.age});
        puffs.push_back({life, kept * std::sqrt(waveHeight) * (0.6 + range / 130)});
    }
    findCrests(crests, emitter.swell, towardBearing(emitter.frame.preset->wind.direction) * (2 + 1.5 * waveHeight),
               std::lerp(foam.full, foam.start, 0.55 * foam.spray));
    for (std::size_t i = 0; i < crests.size(); ++i) {
        if (crests[i].strength > 0) addSpindriftPlume(emitter, crests[i], puffs[i]);
    }
}

/// A thin stream of drops that the wind draws off the top of a whitecap.
void addWisp(PuffEmitter& emitter, glm::dvec3 top, const PuffEmitter::Life& life, double strength) {
    const auto& [random, age, progress] = life;
    // Seen along the wind, a flat wisp would stand upright like a brush stroke.
    const double sideOn = length(cross(normalize(emitter.wind + 1e-6), normalize(top - emitter.frame.view.eye)));
    const double opacity = 0.55 * strength * smoothstep(0.15, 0.65, sideOn) *
                           smoothstep(0.0, 0.4, 1.4 * tearingOf(emitter.frame.preset->foam) - random.unit(5));
    const dvec3 flown = (0.04 + 0.2 * age) * emitter.wind + dvec3(0, (0.3 + age) * random.between(6, 0.2, 1.9), 0);
    emitter.add(PuffEmitter::Plume{.tail = top + 0.15 * progress * flown,
                                   .head = top + flown,
                                   .halfWidth = 0.6 + 1.1 * progress,
                                   .droplets = 2.4 * opacity,
                                   .mist = 0.75 * opacity * (1 - 0.5 * progress)},
                random);
}

/// Small heaps of froth stand on the crests near the eye, where their outline shows. Each cell of a grid gives one.
void addWhitecaps(PuffEmitter& emitter) {
    constexpr double cell = 2;
    constexpr int reach = 26;
    const Frame& frame = emitter.frame;
    const double waveHeight = emitter.waveHeight;
    const glm::ivec2 centre = round(dvec2(frame.view.eye.x, frame.view.eye.z) / cell);
    std::vector<Crest> crests;
    std::vector<CrestPuff> puffs;
    for (int i = 0; i < 4 * reach * reach; ++i) {
        const glm::ivec2 at = centre + glm::ivec2(i % (2 * reach), i / (2 * reach)) - reach;
        const dvec3 middle = {cell * at.x, 1.5 * waveHeight, cell * at.y};
        const double range = distance(middle, frame.view.eye);
        // Very close to the eye, a single heap would stand out.
        const double visibility =
            smoothstep(cell * (reach - 1), 0.65 * cell * reach, range) * smoothstep(7.0, 12.0, range);
        if (visibility == 0 || !emitter.frustum.intersects(middle, dvec3(cell + 1.5 * waveHeight))) continue;
        const PuffEmitter::Life life = emitter.lifeOf(Purpose::Whitecap, at.x * 65536LL + at.y, 1.1);
        crests.push_back({cell * (dvec2(at) + dvec2(life.random.unit(0), life.random.unit(1)) - 0.5)});
        puffs.push_back({life, visibility});
    }
    const Foam& foam = frame.preset->foam;
    const Sea chop = frame.sea.smoothed(5);
    const dvec2 upwind = towardBearing(frame.preset->wind.direction);
    const double lowestWhitecap = std::max(std::lerp(foam.start, foam.full, 0.1), 0.7 * waveHeight);
    // The strongest wind also tears at crests that are too low to be white.
    findCrests(crests, chop, 2.5 * upwind, std::lerp(lowestWhitecap, -0.3 * waveHeight, tearingOf(foam)));
    for (std::size_t i = 0; i < crests.size(); ++i) {
        if (crests[i].strength == 0) continue;
        const auto& [random, age, progress] = puffs[i].life;
        const double height = std::min(std::sqrt(waveHeight), 1.4) * random.between(4, 0.3, 0.6) * (1 + 0.5 * progress);
        const double remaining = std::sqrt(crests[i].strength) * puffs[i].weight * smoothstep(0.0, 0.2, progress) *
                                 smoothstep(1.0, 0.45, progress) * std::min(3 * foam.spray, 1.0);
        const dvec3 top = chop.carried(crests[i].rest);
        addWisp(emitter, top, puffs[i].life, remaining);
        emitter.add(
            PuffEmitter::Heap{.foot = top + emitter.wind * (0.04 * age),
                              .width = 3.2 * height,
                              .height = 0.75 * height,
                              .lean = -(0.6 + 1.5 * progress) * upwind,
                              .remaining = 0.44 * remaining *
                                           smoothstep(-0.3 * waveHeight, 0.1 * waveHeight, top.y - lowestWhitecap)},
            random);
    }
}

/// The drops that a splash's sheet breaks into, and the mist that they leave.
void addSplashPlumes(PuffEmitter& emitter, const Splash& splash) {
    const int count = static_cast<int>(splash.size * (splash.isAtBow ? 13 : 8));
    for (int i = 0; i < count; ++i) {
        const Random random(splash.seed, Purpose::Splash, i);
        const SplashParticle particle = splashParticleAt(splash, randomLaunch(splash, random), emitter.frame);
        if (particle.progress <= 0 || particle.progress >= 1) continue;
        const double remaining = 1 - particle.progress;
        const double opacity =
            (splash.isAtBow ? remaining : 0.7 * remaining * remaining) * smoothstep(0.0, 0.2, particle.progress);
        const dvec3 stretch = 0.09 * particle.velocity;
        // It trails back toward its source, or it would hang in the air as a ball at the top of its flight.
        const dvec3 tail =
            particle.position - stretch - dvec3(0, 0.6 * std::max(particle.position.y - splash.position.y, 0.0), 0);
        emitter.add(PuffEmitter::Plume{tail, particle.position + stretch,
                                       std::sqrt(splash.size) * (0.25 + 0.4 * particle.progress), 1.5 * opacity,
                                       0.4 * remaining * opacity},
                    random);
    }
}

}  // namespace

void buildSpray(Puffs& puffs, const Frame& frame, const Frustum& frustum) {
    puffs.clear();
    PuffEmitter emitter(puffs, frame, frustum);
    if (frame.preset->foam.spray > 0) {
        addSpindrift(emitter);
        addWhitecaps(emitter);
    }
    addBreakerPuffs(emitter);
    if (frame.preset->ship.visible) addShipPuffs(emitter);
    for (const Splash& splash : frame.splashes) addSplashPlumes(emitter, splash);
    addCreaturePuffs(emitter);
    std::ranges::sort(puffs, std::greater(), [eye = glm::vec3(frame.view.eye)](const Puff& puff) {
        return dot(puff.centre - eye, puff.centre - eye);
    });
}

}  // namespace storm
