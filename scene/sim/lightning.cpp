#include "scene/sim/lightning.h"

#include <algorithm>

#include "scene/params/motion.h"
#include "scene/params/random.h"
#include "scene/sim/camera.h"

namespace storm {
namespace {

double glowAfter(double seconds) { return std::pow(0.03, seconds); }

/// Most strikes fall where the preset's camera looks: beside the ship, and far enough off to fit in the picture.
glm::dvec2 footOf(const Preset& preset, const Clock& clock, const Random& random) {
    constexpr double shareInView = 0.85;
    const Camera camera = circled(preset.camera, clock);
    const double side = random.unit(10) < 0.5 ? -1 : 1;
    const double aside = random.unit(11) < shareInView ? std::min(camera.fov, 60.0) * random.between(1, 0.3, 0.68)
                                                       : 180 * random.unit(1);
    return towardBearing(camera.azimuth + 180 + side * aside) * (preset.sky.cloudHeight * random.between(2, 2.6, 4.6));
}

}  // namespace

Flash flashAt(const Preset& preset, const Clock& clock) {
    if (preset.lightning.perMinute * Clock::maxTime < 1) return {};

    // One strike in each slot keeps the rate exact. Slots last at least a second, so no second holds three strikes.
    const double interval = 60 / preset.lightning.perMinute;
    const auto strikeTime = [&](int ahead) {
        const Slot slot = clock.slot(interval, ahead);
        return slot.start + slot.length * Random(preset.seed, Purpose::Strike, slot.index).between(0, 0.05, 0.8);
    };
    const int latest = strikeTime(0) <= clock.time ? 0 : -1;
    const Random random(preset.seed, Purpose::Strike, clock.slot(interval, latest).index);
    const glm::dvec2 foot = footOf(preset, clock.at(strikeTime(latest)), random);

    Flash flash = {.struckAt = strikeTime(latest), .foot = {foot.x, 0, foot.y}, .shape = random.bits(3)};
    flash.level = glowAfter(clock.time - flash.struckAt);

    // Only a strike that shares no second with its neighbours may flicker, and at most twice.
    const bool isAlone = flash.struckAt - strikeTime(latest - 1) > 1.6 && strikeTime(latest + 1) - flash.struckAt > 1.6;
    const int flickers = isAlone ? static_cast<int>(3 * random.unit(4)) : 0;
    double flickerAt = flash.struckAt;
    for (int i = 0; i < flickers; ++i) {
        flickerAt += random.between(5 + i, 0.14, 0.26);
        if (flickerAt > clock.time) break;
        flash.roseAt = flickerAt;
        flash.level = random.between(7 + i, 0.7, 0.95) * glowAfter(clock.time - flickerAt);
    }
    return flash;
}

double FlashLimiter::limit(double level, double realTime) {
    const bool rises = level > asked_;
    asked_ = level;
    if (rises && realTime - rises_.front() > 1) {
        std::shift_left(rises_.begin(), rises_.end(), 1);
        rises_.back() = realTime;
        shown_ = level;
    }
    shown_ = std::min(shown_, level);
    return shown_;
}

}  // namespace storm
