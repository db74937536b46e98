#include "scene/render/effects/spray.h"

#include "scene/assets/mesh.h"
#include "scene/base/bearing.h"
#include "scene/base/random.h"
#include "scene/render/effects/crests.h"
#include "scene/render/effects/splashes.h"

namespace storm {
namespace {

using glm::dvec2;
using glm::dvec3;
using glm::smoothstep;

class Sprayer {
public:
    Sprayer(Puffs& puffs, const Frame& frame, const Frustum& frustum)
        : puffs_(puffs),
          frame_(frame),
          frustum_(frustum),
          scale_(frame.sea.deviation()),
          swell_(frame.sea.smoothed(5 * scale_ + 2)),
          chop_(frame.sea.smoothed(5)),
          upwind_(towardBearing(frame.preset->wind.direction)),
          wind_(dvec3(upwind_.x, 0, upwind_.y) * -frame.preset->wind.speed) {}

    /// Each puff is born at a random spot, again and again, and shows only if a crest was breaking there at the time.
    void tearCrests() {
        constexpr int candidates = 1100;
        constexpr double seconds = 2;
        const Foam& foam = frame_.preset->foam;
        for (int i = 0; foam.spray > 0 && i < candidates; ++i) {
            const Life life = lifeOf(i, 1.0 * i / candidates, seconds);
            const double range = 12 + 190 * life.random.unit(0) * (0.35 + 0.65 * life.random.unit(0));
            const dvec2 rest = towardBearing(360 * life.random.unit(1)) * range;
            const dvec3 blown = 0.6 * wind_;
            if (!frustum_.meets(dvec3(rest.x, scale_, rest.y) + blown, abs(blown) + 3 * scale_ + 2.0)) continue;
            crests_.push({rest, life.age});
            claims_.push({i, 1.0 * i / candidates, std::sqrt(scale_) * (0.6 + range / 130)});
        }
        settleClaims(swell_, 2 + 1.5 * scale_, std::lerp(foam.full, foam.start, 0.55 * foam.spray),
                     [&](const Crest& crest, const Claim& claim) {
                         blowAway(crest, lifeOf(claim.number, claim.lead, seconds), claim.weight);
                     });
    }

    /// White water stands on the crests near the eye, where their outline shows. Each cell of a grid gives one clump.
    void breakCrests() {
        constexpr double cell = 2;
        constexpr int reach = 26;
        constexpr double seconds = 1.1;
        const glm::ivec2 centre = round(dvec2(frame_.view.eye.x, frame_.view.eye.z) / cell);
        for (int i = 0; frame_.preset->foam.spray > 0 && i < 4 * reach * reach; ++i) {
            const glm::ivec2 at = centre + glm::ivec2(i % (2 * reach), i / (2 * reach)) - reach;
            const dvec3 middle = {cell * at.x, 1.5 * scale_, cell * at.y};
            const double range = distance(middle, frame_.view.eye);
            // Right before the eye, one clump would look like a ball.
            const double shown =
                smoothstep(cell * (reach - 1), 0.65 * cell * reach, range) * smoothstep(10.0, 15.0, range);
            if (shown == 0 || !frustum_.meets(middle, dvec3(cell + 1.5 * scale_))) continue;
            const int number = -1 - (at.x & 255) - 256 * (at.y & 255);
            const double lead = glm::fract(0.755 * at.x + 0.57 * at.y);
            const Random random = lifeOf(number, lead, seconds).random;
            crests_.push({cell * (dvec2(at) + dvec2(random.unit(0), random.unit(1)) - 0.5)});
            claims_.push({number, lead, shown});
        }
        const Foam& foam = frame_.preset->foam;
        settleClaims(chop_, 2.5, std::max(std::lerp(foam.start, foam.full, 0.1), 0.7 * scale_),
                     [&](const Crest& crest, const Claim& claim) {
                         tumble({crest.rest, 0, std::sqrt(crest.vigour) * claim.weight},
                                lifeOf(claim.number, claim.lead, seconds));
                     });
    }

    /// The droplets that a splash's sheet tears into, and the mist that they leave.
    void burst(const Splash& splash) {
        const int count = static_cast<int>(splash.size * (splash.isAtBow ? 13 : 8));
        for (int i = 0; i < count; ++i) {
            const Random random(splash.shape, Purpose::Splash, i);
            const Parcel parcel = parcelOf(splash, anyLaunch(splash, random), frame_);
            if (parcel.progress <= 0 || parcel.progress >= 1) continue;
            const double left = 1 - parcel.progress;
            const dvec3 opacities = dvec3(1.35, 0.3, 0) * (splash.isAtBow ? left : 0.7 * left * left);
            emit(parcel.position, std::sqrt(splash.size) * (0.25 + 0.4 * parcel.progress), 0.09 * parcel.velocity,
                 random, opacities * smoothstep(0.0, 0.2, parcel.progress));
        }
    }

    /// The water that a shark carries up with it, and leaves along its arc.
    void trail(const Shark& shark) {
        constexpr int count = 10;
        for (int i = 0; shark.clearance > 0 && i < count; ++i) {
            const Random random(static_cast<std::uint64_t>(shark.id), Purpose::Fingers, i);
            const double age = 0.15 + 0.06 * i;
            const double left = smoothstep(0.0, 0.8, shark.clearance) * (1 - 0.07 * i);
            emit(shark.position - shark.velocity * age - dvec3(0, 0.3 + 4 * age * age, 0), 0.45 + 0.5 * age,
                 0.07 * shark.velocity, random, dvec3(1.0, 0.06, 0.5) * left);
        }
    }

private:
    struct Life {
        Random random;
        double age;
        double progress;
    };

    /// What is noted of a place while its crest is looked for.
    struct Claim {
        int number = 0;
        double lead = 0;
        double weight = 0;
    };

    /// Visits the claims at which a crest breaks, and forgets them all.
    template <class Visit>
    void settleClaims(const Sea& sea, double reach, double level, Visit visit) {
        climbCrests(crests_, sea, upwind_ * reach, level);
        for (std::size_t i = 0; i < crests_.size(); ++i) {
            if (crests_[i].vigour > 0) visit(crests_[i], claims_[i]);
        }
        crests_.clear();
        claims_.clear();
    }

    void tumble(const Crest& crest, const Life& life) {
        const auto& [random, age, progress] = life;
        const double size = std::min(std::sqrt(scale_), 1.4) * random.between(4, 0.26, 0.54);
        const double lift = size * progress * (1 - progress) * random.between(2, -1.0, 0.8);
        const double left = crest.vigour * smoothstep(0.0, 0.2, progress) * smoothstep(1.0, 0.45, progress) *
                            std::min(3 * frame_.preset->foam.spray, 1.0);
        // Less than this has fallen apart altogether.
        if (left < 0.25) return;
        const dvec3 top = chop_.carried(crest.rest);
        emit(top + wind_ * (0.04 * age) + dvec3(0, lift, 0), size * (1 + 0.5 * progress),
             dvec3(-upwind_.y, 0, upwind_.x) * (0.6 * size) + wind_ * random.between(3, 0.0, 0.02), random,
             dvec3(0.9 * (left - 0.25), 0.2 * (left - 0.25), 0.74 * left), top.y);
    }

    void blowAway(const Crest& crest, const Life& life, double size) {
        const auto& [random, age, progress] = life;
        const dvec3 velocity =
            wind_ * random.between(2, 0.4, 0.7) + dvec3(0, std::sqrt(scale_) * random.between(3, 0.4, 1.3), 0);
        // It outruns the crest, and the wind keeps it off the water.
        dvec3 flown = swell_.carried(crest.rest, age) + (velocity - dvec3(0, 0.45 * age, 0)) * age;
        flown.y = std::max(flown.y, swell_.height({flown.x, flown.z}) + 0.7 * size * progress);
        emit(flown, size * (0.55 + 1.3 * progress), velocity * (0.09 + 0.15 * progress), random,
             dvec3(0.8 * (1 - progress), 1.0, 0) *
                 (crest.vigour * frame_.preset->foam.spray * smoothstep(0.0, 0.2, progress) * (1 - progress)));
    }

    /// The present life of a puff that is born again after about `seconds`, and `lead` of that before the first.
    [[nodiscard]] Life lifeOf(int number, double lead, double seconds) const {
        const Clock own = frame_.clock.at(frame_.clock.time + seconds * lead);
        const Slot slot = own.slot(seconds);
        const double age = own.time - slot.start;
        return {Random(frame_.preset->seed, Purpose::Spindrift, slot.index * (1 << 17) + number), age,
                age / slot.length};
    }

    /// `level` is the height of the water below, where that is level and known already.
    void emit(dvec3 centre, double radius, dvec3 smear, const Random& random, dvec3 opacities,
              std::optional<double> level = {}) {
        const double reach = radius + length(smear);
        // It thins out before it can fill the lens.
        opacities *= smoothstep(3.0, 9.0, distance(centre, frame_.view.eye) / reach);
        if (opacities.x + opacities.y + opacities.z < 0.05 || !frustum_.meets(centre, dvec3(1.4 * reach))) return;
        const Sea::Point below = level ? Sea::Point{*level} : swell_.at({centre.x, centre.z});
        puffs_.push({centre, static_cast<float>(radius), smear, random.between(9, 0.0F, fullTurn), opacities,
                     dvec3(below.height, below.slope)});
    }

    Puffs& puffs_;
    const Frame& frame_;
    Frustum frustum_;
    double scale_;
    /// The long waves alone, and with all that shape a crest's outline.
    Sea swell_;
    Sea chop_;
    dvec2 upwind_;
    dvec3 wind_;
    FixedList<Crest, 2048> crests_;
    FixedList<Claim, 2048> claims_;
};

}  // namespace

void throwSpray(Puffs& puffs, const Frame& frame, const Frustum& frustum) {
    puffs.clear();
    Sprayer sprayer(puffs, frame, frustum);
    sprayer.tearCrests();
    sprayer.breakCrests();
    for (const Splash& splash : frame.splashes) sprayer.burst(splash);
    for (const Shark& shark : frame.wildlife.sharks) sprayer.trail(shark);
}

}  // namespace storm
