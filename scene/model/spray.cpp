#include "scene/model/spray.h"

#include "scene/model/mesh.h"
#include "scene/model/splashes.h"
#include "scene/params/motion.h"
#include "scene/params/random.h"

namespace storm {
namespace {

using glm::dvec2;
using glm::dvec3;
using glm::smoothstep;

class Sprayer {
public:
    Sprayer(Puffs& puffs, const Frame& frame, const Frustum& frustum)
        : puffs_(puffs), frame_(frame), frustum_(frustum), swell_(frame.sea.smoothed(6 * frame.sea.deviation() + 2)) {
        const dvec2 wind = -towardBearing(frame.preset->wind.direction) * frame.preset->wind.speed;
        wind_ = {wind.x, 0, wind.y};
    }

    /// Each puff is born at a random spot, again and again, and shows only if a crest was breaking there at the time.
    /// Some are white water, which stands on the crest and tumbles with it. The wind tears the others away.
    void tearCrests() {
        constexpr int candidates = 3000;
        const Foam& foam = frame_.preset->foam;
        const double scale = frame_.sea.deviation();
        const double level = std::lerp(foam.full, foam.start, 0.55 * foam.spray);
        for (int i = 0; foam.spray > 0 && i < candidates; ++i) {
            const bool stands = i % 2 != 0;
            const auto [random, age, progress] = lifeOf(i, candidates, stands ? 1.2 : 2.0);
            const double range = 12 + (stands ? 110 : 200) * random.unit(0) * (0.35 + 0.65 * random.unit(0));
            const dvec2 rest = towardBearing(360 * random.unit(1)) * range;
            const dvec3 blown = wind_ * (stands ? 0.05 : 0.6);
            if (!frustum_.meets(dvec3(rest.x, scale, rest.y) + blown, abs(blown) + 3 * scale + 2.0)) continue;

            const dvec3 crest = swell_.carried(rest, stands ? 0 : age);
            double vigour = smoothstep(0.0, 0.5 * scale + 0.01, crest.y - level) * smoothstep(0.0, 0.2, progress);
            if (vigour == 0) continue;
            // Only a ridge breaks, and not all of a high swell.
            const dvec2 reach = towardBearing(frame_.preset->wind.direction) * (2 + 1.5 * scale);
            const double flanks = std::max(swell_.carried(rest + reach, stands ? 0 : age).y,
                                           swell_.carried(rest - reach, stands ? 0 : age).y);
            vigour *= smoothstep((stands ? -0.15 : -0.6) * scale, 0.08 * scale + 1e-3, crest.y - flanks);
            const double size = std::sqrt(scale) * (0.6 + range / 130);
            if (stands) {
                const double lift = size * progress * (1 - progress) * random.between(2, 0.1, 0.9);
                emit(
                    crest + blown * age + dvec3(0, lift, 0), size * (0.3 + 0.25 * progress),
                    blown * random.between(3, 0.7, 1.6), random,
                    dvec3(0.9, 0.06, 0.7) * (vigour * smoothstep(1.0, 0.45, progress) * std::min(3 * foam.spray, 1.0)));
                continue;
            }
            const dvec3 velocity =
                wind_ * random.between(2, 0.4, 0.7) + dvec3(0, std::sqrt(scale) * random.between(3, 0.4, 1.3), 0);
            // It outruns the crest, and the wind keeps it off the water.
            dvec3 flown = crest + (velocity - dvec3(0, 0.45 * age, 0)) * age;
            flown.y = std::max(flown.y, swell_.height({flown.x, flown.z}) + 0.7 * size * progress);
            emit(flown, size * (0.55 + 1.3 * progress), velocity * (0.07 + 0.13 * progress), random,
                 dvec3(0.7 * (1 - progress), 1.2, 0) * (vigour * foam.spray * (1 - progress)));
        }
    }

    /// The droplets that a splash's sheet tears into, and the mist that they leave.
    void burst(const Splash& splash) {
        const int count = static_cast<int>(splash.size * (splash.isAtBow ? 22 : 10));
        for (int i = 0; i < count; ++i) {
            const Random random(splash.shape, Purpose::Splash, i);
            const Parcel parcel = parcelOf(splash, anyLaunch(splash, random), frame_);
            if (parcel.progress <= 0 || parcel.progress >= 1) continue;
            const double left = 1 - parcel.progress;
            const dvec3 opacities = dvec3(1.0, 0.22, 0) * left;
            emit(parcel.position, std::sqrt(splash.size) * (0.25 + 0.4 * parcel.progress), 0.06 * parcel.velocity,
                 random, opacities * smoothstep(0.0, 0.2, parcel.progress));
        }
    }

private:
    struct Life {
        Random random;
        double age;
        double progress;
    };

    /// The present life of one of `count` puffs, which are born in turn and each again after about `seconds`.
    [[nodiscard]] Life lifeOf(int index, int count, double seconds) const {
        const Clock own = frame_.clock.at(frame_.clock.time + seconds * index / count);
        const Slot slot = own.slot(seconds);
        const double age = own.time - slot.start;
        return {Random(frame_.preset->seed, Purpose::Spindrift, slot.index * count + index), age, age / slot.length};
    }

    void emit(dvec3 centre, double radius, dvec3 smear, const Random& random, dvec3 opacities) {
        const double reach = radius + length(smear);
        // It thins out before it can fill the lens.
        opacities *= smoothstep(3.0, 9.0, distance(centre, frame_.view.eye) / reach);
        if (opacities.x + opacities.y + opacities.z < 0.05 || !frustum_.meets(centre, dvec3(1.4 * reach))) return;
        const Sea::Point below = swell_.at({centre.x, centre.z});
        puffs_.push({centre, static_cast<float>(radius), smear, random.between(9, 0.0F, fullTurn), opacities,
                     dvec3(below.height, below.slope)});
    }

    Puffs& puffs_;
    const Frame& frame_;
    Frustum frustum_;
    Sea swell_;
    dvec3 wind_ = {};
};

}  // namespace

void throwSpray(Puffs& puffs, const Frame& frame, const Frustum& frustum) {
    puffs.clear();
    Sprayer sprayer(puffs, frame, frustum);
    sprayer.tearCrests();
    for (const Splash& splash : frame.splashes) sprayer.burst(splash);
}

}  // namespace storm
