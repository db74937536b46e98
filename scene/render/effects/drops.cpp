#include "scene/render/effects/splashes.h"
#include "scene/render/effects/strokes.h"

namespace storm {
namespace {

using glm::dvec3;

/// The time for which the eye holds a drop.
constexpr double dropShutter = 0.014;

class Dripper {
public:
    Dripper(Strokes& strokes, const Frame& frame, double pixelAngle)
        : strokes_(strokes), frame_(frame), pixelAngle_(pixelAngle) {}

    /// How many of `most` drops are worth drawing at a place. It is a fraction, so that the last fades in.
    [[nodiscard]] double worth(dvec3 place, double most) const {
        const dvec3 offset = place - frame_.view.eye;
        if (dot(offset, frame_.view.forward) < -8) return 0;
        return most * glm::smoothstep(0.06, 0.012, length(offset) * pixelAngle_);
    }

    void drop(dvec3 place, dvec3 velocity, double radius, double opacity) {
        // Right before the eye it would be a blur, and not a bar.
        opacity *=
            glm::smoothstep(0.0011, 0.0005, radius / distance(place, frame_.view.eye) / frame_.view.tanHalfFov / 2);
        if (opacity > 0.02)
            strokes_.push({place, place - velocity * dropShutter - dvec3(0, radius, 0), static_cast<float>(radius),
                           glm::vec4(static_cast<float>(std::min(opacity, 1.0)))});
    }

    void scatter(const Splash& splash) {
        const double count = worth(splash.position, 220 * splash.size);
        for (int i = 0; i < count; ++i) {
            const Random random(splash.shape, Purpose::Spark, i);
            const Parcel parcel = parcelOf(splash, anyLaunch(splash, random), frame_);
            if (parcel.progress > 0.1 && parcel.progress < 1.2)
                drop(parcel.position, parcel.velocity, 0.003 + 0.012 * std::pow(random.unit(5), 3),
                     std::min(count - i, 0.7) * glm::smoothstep(1.2, 1.0, parcel.progress));
        }
    }

    /// Threads of water that fall from a body which is clear of the sea.
    void shed(int number, dvec3 underside, dvec3 velocity, double height) {
        constexpr double fallTime = 0.7;
        const double count = height > 0 ? worth(underside, 240) * glm::smoothstep(-4.0, 0.5, velocity.y) : 0;
        for (int i = 0; i < count; ++i) {
            const Random random(static_cast<std::uint64_t>(number), Purpose::Spark, i);
            const double age = fallTime * frame_.clock.turns(1 / fallTime, random.unit(0));
            // They follow each other down from a few points.
            const Random thread(static_cast<std::uint64_t>(number), Purpose::Fingers, i % 22);
            const dvec3 root = underside + normalize(velocity) * thread.between(1, -1.5, 1.9) +
                               dvec3(thread.between(2, -0.5, 0.5), 0, thread.between(3, -0.5, 0.5));
            const dvec3 falling = dvec3(0, -gravity * age, 0) - 0.5 * velocity;
            drop(root + falling * (age / 2), falling * random.between(5, 0.5, 3.5),
                 0.001 + 0.008 * std::pow(random.unit(4), 3), std::min(count - i, 0.6) * std::min(height, 1.0));
        }
    }

private:
    Strokes& strokes_;
    const Frame& frame_;
    double pixelAngle_;
};

}  // namespace

void strokeDrops(Strokes& strokes, const Frame& frame, double pixelAngle) {
    Dripper dripper(strokes, frame, pixelAngle);
    for (const Splash& splash : frame.splashes) dripper.scatter(splash);
    for (const Shark& shark : frame.wildlife.sharks)
        dripper.shed(shark.id, shark.position - dvec3(0, 0.4, 0), shark.velocity, shark.clearance);
    for (std::size_t i = 0; frame.wildlife.serpent && i < Serpent::segmentCount; ++i) {
        const Serpent& serpent = *frame.wildlife.serpent;
        dripper.shed(static_cast<int>(maxSharks + 1 + i), serpent.segments[i] - dvec3(0, 0.5, 0), serpent.velocities[i],
                     serpent.clearances[i] - 0.5);
    }
}

}  // namespace storm
