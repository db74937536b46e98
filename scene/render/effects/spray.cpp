#include "scene/render/effects/spray.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "scene/assets/mesh.h"
#include "scene/base/bearing.h"
#include "scene/base/clock.h"
#include "scene/base/fixed_list.h"
#include "scene/base/random.h"
#include "scene/render/effects/breakers.h"
#include "scene/render/effects/crests.h"
#include "scene/render/effects/splashes.h"
#include "scene/sim/creatures.h"
#include "scene/sim/splash.h"
#include "scene/waves/sea.h"

namespace storm {
namespace {

using glm::dvec2;
using glm::dvec3;
using glm::smoothstep;

class SprayEmitter {
public:
    SprayEmitter(Puffs& puffs, const Frame& frame, const Frustum& frustum)
        : puffs_(puffs),
          frame_(frame),
          frustum_(frustum),
          waveHeight_(frame.sea.deviation()),
          swell_(frame.sea.smoothed(5 * waveHeight_ + 2)),
          chop_(frame.sea.smoothed(5)),
          upwind_(towardBearing(frame.preset->wind.direction)),
          wind_(dvec3(upwind_.x, 0, upwind_.y) * -frame.preset->wind.speed) {}

    /// Spindrift is spray that the wind blows off crests. Each puff respawns at a random position, and shows only if a
    /// crest was breaking there when it spawned.
    void addSpindrift() {
        constexpr int candidateCount = 1100;
        constexpr double seconds = 2;
        const Foam& foam = frame_.preset->foam;
        for (int i = 0; foam.spray > 0 && i < candidateCount; ++i) {
            const Lifetime lifetime = lifetimeOf(i, 1.0 * i / candidateCount, seconds);
            // Breakers throw plumes of their own, which take the place of some of these.
            const double kept = smoothstep(0.0, 0.1, lifetime.random.unit(7) + 0.1 - 0.7 * foam.breakers);
            if (kept == 0) continue;
            const double range = 12 + 190 * lifetime.random.unit(0) * (0.35 + 0.65 * lifetime.random.unit(0));
            const dvec2 rest = towardBearing(360 * lifetime.random.unit(1)) * range;
            const dvec3 drift = 0.6 * wind_;
            if (!frustum_.intersects(dvec3(rest.x, waveHeight_, rest.y) + drift, abs(drift) + 3 * waveHeight_ + 2.0))
                continue;
            crests_.push({rest, lifetime.age});
            candidates_.push({i, 1.0 * i / candidateCount, kept * std::sqrt(waveHeight_) * (0.6 + range / 130)});
        }
        forEachBreakingCrest(swell_, 2 + 1.5 * waveHeight_, std::lerp(foam.full, foam.start, 0.55 * foam.spray),
                             [&](const Crest& crest, const Candidate& candidate) {
                                 emitSpindrift(crest, lifetimeOf(candidate.id, candidate.phase, seconds),
                                               candidate.weight);
                             });
    }

    /// Clumps of foam stand on the crests near the eye, where their outline shows. Each cell of a grid gives one clump.
    void addWhitecaps() {
        constexpr double cell = 2;
        constexpr int reach = 26;
        constexpr double seconds = 1.1;
        const glm::ivec2 centre = round(dvec2(frame_.view.eye.x, frame_.view.eye.z) / cell);
        for (int i = 0; frame_.preset->foam.spray > 0 && i < 4 * reach * reach; ++i) {
            const glm::ivec2 at = centre + glm::ivec2(i % (2 * reach), i / (2 * reach)) - reach;
            const dvec3 middle = {cell * at.x, 1.5 * waveHeight_, cell * at.y};
            const double range = distance(middle, frame_.view.eye);
            // Very close to the eye, a single clump would look like a ball.
            const double visibility =
                smoothstep(cell * (reach - 1), 0.65 * cell * reach, range) * smoothstep(10.0, 15.0, range);
            if (visibility == 0 || !frustum_.intersects(middle, dvec3(cell + 1.5 * waveHeight_))) continue;
            const int id = -1 - (at.x & 255) - 256 * (at.y & 255);
            const double phase = glm::fract(0.755 * at.x + 0.57 * at.y);
            const Random random = lifetimeOf(id, phase, seconds).random;
            crests_.push({cell * (dvec2(at) + dvec2(random.unit(0), random.unit(1)) - 0.5)});
            candidates_.push({id, phase, visibility});
        }
        const Foam& foam = frame_.preset->foam;
        forEachBreakingCrest(chop_, 2.5, std::max(std::lerp(foam.start, foam.full, 0.1), 0.7 * waveHeight_),
                             [&](const Crest& crest, const Candidate& candidate) {
                                 emitWhitecap({crest.rest, 0, std::sqrt(crest.strength) * candidate.weight},
                                              lifetimeOf(candidate.id, candidate.phase, seconds));
                             });
    }

    /// Heaps of froth tumble on a breaker, and give it an outline. The wind tears plumes of spray from some of them.
    void addBreakers() {
        TumblingPoints points;
        findTumblingPoints(points, frame_, frustum_);
        for (const TumblingPoint& point : points) {
            const Random random = randomOfCell(frame_, point.cell);
            emitHeap(point, random);
            if (random.unit(5) < 0.3 * frame_.preset->foam.spray) emitPlume(point, random);
        }
    }

    /// The droplets that a splash's sheet breaks into, and the mist that they leave.
    void addSplash(const Splash& splash) {
        const int count = static_cast<int>(splash.size * (splash.isAtBow ? 13 : 8));
        for (int i = 0; i < count; ++i) {
            const Random random(splash.seed, Purpose::Splash, i);
            const SplashParticle particle = splashParticleAt(splash, randomLaunch(splash, random), frame_);
            if (particle.progress <= 0 || particle.progress >= 1) continue;
            const double remaining = 1 - particle.progress;
            const dvec3 opacities = dvec3(1.35, 0.3, 0) * (splash.isAtBow ? remaining : 0.7 * remaining * remaining);
            emit(particle.position, std::sqrt(splash.size) * (0.25 + 0.4 * particle.progress), 0.09 * particle.velocity,
                 random, opacities * smoothstep(0.0, 0.2, particle.progress));
        }
    }

    /// The water that a shark carries up with it, and leaves along its arc.
    void addSharkTrail(const Shark& shark) {
        constexpr int count = 10;
        for (int i = 0; shark.clearance > 0 && i < count; ++i) {
            const Random random(static_cast<std::uint64_t>(shark.id), Purpose::Fingers, i);
            const double age = 0.15 + 0.06 * i;
            const double remaining = smoothstep(0.0, 0.8, shark.clearance) * (1 - 0.07 * i);
            emit(shark.position - shark.velocity * age - dvec3(0, 0.3 + 4 * age * age, 0), 0.45 + 0.5 * age,
                 0.07 * shark.velocity, random, dvec3(1.0, 0.06, 0.5) * remaining);
        }
    }

private:
    struct Lifetime {
        Random random;
        double age;
        double progress;
    };

    /// The puff that belongs to the entry of `crests_` with the same index.
    struct Candidate {
        int id = 0;
        double phase = 0;
        double weight = 0;
    };

    /// Calls `visit` for each candidate at which a crest breaks, and then clears the candidates.
    template <class Visit>
    void forEachBreakingCrest(const Sea& sea, double reach, double level, Visit visit) {
        findCrests(crests_, sea, upwind_ * reach, level);
        for (std::size_t i = 0; i < crests_.size(); ++i) {
            if (crests_[i].strength > 0) visit(crests_[i], candidates_[i]);
        }
        crests_.clear();
        candidates_.clear();
    }

    void emitWhitecap(const Crest& crest, const Lifetime& lifetime) {
        const auto& [random, age, progress] = lifetime;
        const double size = std::min(std::sqrt(waveHeight_), 1.4) * random.between(4, 0.26, 0.54);
        const double lift = size * progress * (1 - progress) * random.between(2, -1.0, 0.8);
        const double remaining = crest.strength * smoothstep(0.0, 0.2, progress) * smoothstep(1.0, 0.45, progress) *
                                 std::min(3 * frame_.preset->foam.spray, 1.0);
        // A fainter clump would have nothing left to show.
        if (remaining < 0.25) return;
        const dvec3 top = chop_.carried(crest.rest);
        emit(top + wind_ * (0.04 * age) + dvec3(0, lift, 0), size * (1 + 0.5 * progress),
             dvec3(-upwind_.y, 0, upwind_.x) * (0.6 * size) + wind_ * random.between(3, 0.0, 0.02), random,
             dvec3(0.9 * (remaining - 0.25), 0.2 * (remaining - 0.25), 0.74 * remaining), top.y);
    }

    /// It swells and falls apart as the breaker passes over its point, so it needs no clock of its own.
    void emitHeap(const TumblingPoint& point, const Random& random) {
        const double grown = smoothstep(0.1, 0.9, point.strength);
        const double radius = std::min(0.55 * std::sqrt(waveHeight_), 1.0) * point.size *
                              random.between(2, 0.25, 0.55) * (0.5 + 0.5 * grown);
        const dvec3 centre = point.position + dvec3(0, radius * grown * random.between(3, -0.1, 0.5), 0);
        emit(centre, radius, dvec3(-upwind_.y, 0, upwind_.x) * (0.8 * radius), random, dvec3(0.6, 0.1, 0.88) * grown,
             point.position.y);
    }

    void emitPlume(const TumblingPoint& point, const Random& random) {
        const auto [draw, age, progress] =
            lifetimeOf((1 << 16) + (point.cell.x & 255) + 256 * (point.cell.y & 255), random.unit(6), 1.3);
        const double size = std::sqrt(waveHeight_) * draw.between(0, 0.7, 1.3);
        const dvec3 velocity = 0.5 * wind_ + dvec3(0, size * draw.between(1, 1.0, 2.6), 0);
        const double opacity = smoothstep(0.1, 0.8, point.strength) * smoothstep(0.0, 0.25, progress) * (1 - progress);
        emit(point.position + (velocity - dvec3(0, 1.2 * age, 0)) * age, size * (0.7 + progress),
             velocity * (0.1 + 0.12 * progress), draw, dvec3(1.1 * (1 - progress), 0.9, 0) * opacity,
             point.position.y - size * progress);
    }

    void emitSpindrift(const Crest& crest, const Lifetime& lifetime, double size) {
        const auto& [random, age, progress] = lifetime;
        const dvec3 velocity =
            wind_ * random.between(2, 0.4, 0.7) + dvec3(0, std::sqrt(waveHeight_) * random.between(3, 0.4, 1.3), 0);
        // The puff moves faster than the crest, and is kept above the water.
        dvec3 position = swell_.carried(crest.rest, age) + (velocity - dvec3(0, 0.45 * age, 0)) * age;
        position.y = std::max(position.y, swell_.height({position.x, position.z}) + 0.7 * size * progress);
        emit(position, size * (0.55 + 1.3 * progress), velocity * (0.09 + 0.15 * progress), random,
             dvec3(0.8 * (1 - progress), 1.0, 0) *
                 (crest.strength * frame_.preset->foam.spray * smoothstep(0.0, 0.2, progress) * (1 - progress)));
    }

    /// The current life of a puff that respawns about every `seconds`. `phase` shifts its cycle, as a fraction of that.
    [[nodiscard]] Lifetime lifetimeOf(int id, double phase, double seconds) const {
        const Clock shifted = frame_.clock.at(frame_.clock.time + seconds * phase);
        const Slot slot = shifted.slot(seconds);
        const double age = shifted.time - slot.start;
        return {Random(frame_.preset->seed, Purpose::Spindrift, slot.index * (1 << 17) + id), age, age / slot.length};
    }

    /// Adds a puff. `level` is the height of the water below, if that is already known and can be taken as flat.
    void emit(dvec3 centre, double radius, dvec3 motionBlur, const Random& random, dvec3 opacities,
              std::optional<double> level = {}) {
        const double reach = radius + length(motionBlur);
        // A puff fades out before it is close enough to fill the picture.
        opacities *= smoothstep(3.0, 9.0, distance(centre, frame_.view.eye) / reach);
        if (opacities.x + opacities.y + opacities.z < 0.05 || !frustum_.intersects(centre, dvec3(1.4 * reach))) return;
        const Sea::Point below = level ? Sea::Point{*level} : swell_.at({centre.x, centre.z});
        puffs_.push({centre, static_cast<float>(radius), motionBlur, random.between(9, 0.0F, fullTurn), opacities,
                     dvec3(below.height, below.slope)});
    }

    Puffs& puffs_;
    const Frame& frame_;
    Frustum frustum_;
    /// The standard deviation of the sea's height.
    double waveHeight_;
    /// Two simplified seas: the long waves alone, and all waves that are long enough to shape a crest's outline.
    Sea swell_;
    Sea chop_;
    dvec2 upwind_;
    dvec3 wind_;
    FixedList<Crest, 2048> crests_;
    FixedList<Candidate, 2048> candidates_;
};

}  // namespace

void buildSpray(Puffs& puffs, const Frame& frame, const Frustum& frustum) {
    puffs.clear();
    SprayEmitter emitter(puffs, frame, frustum);
    emitter.addSpindrift();
    emitter.addWhitecaps();
    emitter.addBreakers();
    for (const Splash& splash : frame.splashes) emitter.addSplash(splash);
    for (const Shark& shark : frame.wildlife.sharks) emitter.addSharkTrail(shark);
}

}  // namespace storm
