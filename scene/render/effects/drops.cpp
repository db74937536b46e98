#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>

#include "scene/base/constants.h"
#include "scene/base/random.h"
#include "scene/render/effects/splashes.h"
#include "scene/render/effects/strokes.h"
#include "scene/sim/creatures.h"
#include "scene/sim/frame.h"
#include "scene/sim/splash.h"

// Single drops of water, from splashes and from creatures, drawn as short strokes.
namespace storm {
namespace {

using glm::dvec3;

/// A drop is drawn as a streak of the distance that it moves in this time.
constexpr double dropExposureSeconds = 0.014;

class DropEmitter {
public:
    DropEmitter(Strokes& strokes, const Frame& frame, double pixelAngle)
        : strokes_(strokes), frame_(frame), pixelAngle_(pixelAngle) {}

    /// How many drops to draw at a position: fewer with distance. The count is fractional, so that the last drop fades
    /// in.
    [[nodiscard]] double dropCount(dvec3 position, double maxCount) const {
        const dvec3 offset = position - frame_.view.eye;
        if (dot(offset, frame_.view.forward) < -8) return 0;
        return maxCount * glm::smoothstep(0.06, 0.012, length(offset) * pixelAngle_);
    }

    void addDrop(dvec3 position, dvec3 velocity, double radius, double opacity) {
        // A drop very close to the eye would be out of focus, so it fades out.
        opacity *=
            glm::smoothstep(0.0011, 0.0005, radius / distance(position, frame_.view.eye) / frame_.view.tanHalfFov / 2);
        if (opacity > 0.02)
            strokes_.push({position, position - velocity * dropExposureSeconds - dvec3(0, radius, 0),
                           static_cast<float>(radius), glm::vec4(static_cast<float>(std::min(opacity, 1.0)))});
    }

    void addSplashDrops(const Splash& splash) {
        const double count = dropCount(splash.position, 220 * splash.size);
        for (int i = 0; i < count; ++i) {
            const Random random(splash.seed, Purpose::Spark, i);
            const SplashParticle particle = splashParticleAt(splash, randomLaunch(splash, random), frame_);
            if (particle.progress > 0.1 && particle.progress < 1.2)
                addDrop(particle.position, particle.velocity, 0.003 + 0.012 * std::pow(random.unit(5), 3),
                        std::min(count - i, 0.7) * glm::smoothstep(1.2, 1.0, particle.progress));
        }
    }

    /// Streams of water that fall from a body that is above the sea.
    void addDrips(int id, dvec3 underside, dvec3 velocity, double height) {
        constexpr double fallTime = 0.7;
        const double count = height > 0 ? dropCount(underside, 240) * glm::smoothstep(-4.0, 0.5, velocity.y) : 0;
        for (int i = 0; i < count; ++i) {
            const Random random(static_cast<std::uint64_t>(id), Purpose::Spark, i);
            const double age = fallTime * frame_.clock.turns(1 / fallTime, random.unit(0));
            // The drops fall from a small number of points, so they form streams.
            const Random stream(static_cast<std::uint64_t>(id), Purpose::Fingers, i % 22);
            const dvec3 source = underside + normalize(velocity) * stream.between(1, -1.5, 1.9) +
                                 dvec3(stream.between(2, -0.5, 0.5), 0, stream.between(3, -0.5, 0.5));
            const dvec3 falling = dvec3(0, -gravity * age, 0) - 0.5 * velocity;
            addDrop(source + falling * (age / 2), falling * random.between(5, 0.5, 3.5),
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
    DropEmitter emitter(strokes, frame, pixelAngle);
    for (const Splash& splash : frame.splashes) emitter.addSplashDrops(splash);
    for (const Shark& shark : frame.wildlife.sharks)
        emitter.addDrips(shark.id, shark.position - dvec3(0, 0.4, 0), shark.velocity, shark.clearance);
    for (std::size_t i = 0; frame.wildlife.serpent && i < Serpent::segmentCount; ++i) {
        const Serpent& serpent = *frame.wildlife.serpent;
        emitter.addDrips(static_cast<int>(maxSharks + 1 + i), serpent.segments[i] - dvec3(0, 0.5, 0),
                         serpent.velocities[i], serpent.clearances[i] - 0.5);
    }
}

}  // namespace storm
