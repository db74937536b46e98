#include "scene/sim/lightning.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "scene/base/bearing.h"
#include "scene/base/random.h"
#include "scene/preset/parameter.h"
#include "scene/preset/preset.h"
#include "scene/sim/camera.h"

namespace storm {
namespace {

double glowAfter(double seconds) { return std::pow(0.03, seconds); }

/// A strike flickers only if no other is within this many seconds. A random strike that is this close to a cue is
/// dropped.
constexpr double minStrikeGap = 1.6;

struct Strike {
    double time = -2 * Clock::maxTime;
    std::int64_t index = 0;
};

/// The random strike in the current time slot, or in the slot `ahead` of it. One strike in each slot keeps the rate
/// exact. Slots last at least a second, so no second holds three strikes.
Strike randomStrike(const AnimationEvaluator& evaluator, const Clock& clock, int ahead) {
    const Preset& preset = evaluator.values().unkeyed();
    const auto timeIn = [&](const Slot& slot) {
        return slot.start + slot.length * Random(preset.seed, Purpose::Strike, slot.index).between(0, 0.05, 0.8);
    };
    if (!evaluator.strikes()) {
        if (preset.lightning.perMinute * Clock::maxTime < 1) return {};
        const Slot slot = clock.slot(60 / preset.lightning.perMinute, ahead);
        return {timeIn(slot), slot.index};
    }
    // When the rate is animated, the slots divide the integral of the rate (the count of strikes) instead of time.
    const Integral& count = *evaluator.strikes();
    const Loop& loop = clock.loop;
    const double countAtStart = loop ? count.at(loop.start) : 0;
    const double perLoop = loop ? count.at(loop.start + loop.seconds) - countAtStart : 0;
    if (loop && perLoop < 0.5) return {};
    const Slot slot = Clock{count.at(evaluator.timeInLoop(clock.time)) - countAtStart, {perLoop}}.slot(1, ahead);
    const double laps = loop ? std::floor(timeIn(slot) / perLoop) : 0;
    const double time = count.timeOf(countAtStart + timeIn(slot) - laps * perLoop) + laps * loop.seconds +
                        (clock.time - evaluator.timeInLoop(clock.time));
    return {std::clamp(time, -2 * Clock::maxTime, 4 * Clock::maxTime), slot.index};
}

/// Most strikes fall where the preset's camera looks: beside the ship, and far enough off to fit in the picture.
glm::dvec2 strikePosition(const AnimationEvaluator& evaluator, double time, const Random& random) {
    constexpr double fractionInView = 0.85;
    const auto number = [&](std::string_view path) {
        return evaluator.values().number(path)(evaluator.timeInLoop(time));
    };
    const double side = random.unit(10) < 0.5 ? -1 : 1;
    const double angleFromView = random.unit(11) < fractionInView
                                     ? std::min(number("camera.fov"_path), 60.0) * random.between(1, 0.3, 0.68)
                                     : 180 * random.unit(1);
    return towardBearing(evaluator.cameraBearing(time) + 180 + side * angleFromView) *
           (number("sky.cloudHeight"_path) * random.between(2, 2.6, 4.6));
}

int cuesNear(const AnimationEvaluator& evaluator, double time) {
    int count = 0;
    evaluator.forEachCue(Cue::Kind::Lightning, time - minStrikeGap, time + minStrikeGap,
                         [&](const Cue&, std::size_t) { ++count; });
    return count;
}

Flash flashOf(double struckAt, glm::dvec2 foot, const Random& random, bool isAlone, double now) {
    Flash flash = {
        .level = glowAfter(now - struckAt), .struckAt = struckAt, .foot = {foot.x, 0, foot.y}, .seed = random.bits(3)};
    const int flickers = isAlone ? static_cast<int>(3 * random.unit(4)) : 0;
    double flickerAt = struckAt;
    for (int i = 0; i < flickers; ++i) {
        flickerAt += random.between(5 + i, 0.14, 0.26);
        if (flickerAt > now) break;
        flash.lastRiseAt = flickerAt;
        flash.level = random.between(7 + i, 0.7, 0.95) * glowAfter(now - flickerAt);
    }
    return flash;
}

}  // namespace

Flash flashAt(const AnimationEvaluator& evaluator, const Clock& clock) {
    constexpr double maxCueAge = 30;
    const std::uint32_t seed = evaluator.values().unkeyed().seed;
    Flash flash;
    int slotOffset = 0;
    Strike strike = randomStrike(evaluator, clock, slotOffset);
    // Step back to the latest random strike that has already happened and that no cue replaces.
    while (slotOffset > -4 && (strike.time > clock.time || cuesNear(evaluator, strike.time) > 0)) {
        --slotOffset;
        strike = randomStrike(evaluator, clock, slotOffset);
    }
    if (slotOffset > -4 && strike.time > flash.struckAt) {
        const Random random(seed, Purpose::Strike, strike.index);
        const bool isAlone = strike.time - randomStrike(evaluator, clock, slotOffset - 1).time > minStrikeGap &&
                             randomStrike(evaluator, clock, slotOffset + 1).time - strike.time > minStrikeGap;
        flash = flashOf(strike.time, strikePosition(evaluator, strike.time, random), random, isAlone, clock.time);
    }

    std::optional<Cue> cued;
    evaluator.forEachCue(Cue::Kind::Lightning, std::max(flash.struckAt, clock.time - maxCueAge), clock.time,
                         [&](const Cue& cue, std::size_t) { cued = cue; });
    if (!cued) return flash;
    const Random random(seed + 1, Purpose::Strike, std::llround(1000 * evaluator.timeInLoop(cued->time + 1e-6)));
    return flashOf(cued->time, towardBearing(*cued->bearing) * std::max(*cued->distance, 1.0), random,
                   cuesNear(evaluator, cued->time) == 1, clock.time);
}

double FlashLimiter::limit(double level, double realTime) {
    const bool rises = level > requestedLevel_;
    requestedLevel_ = level;
    if (rises && !riseTimes_.isFullAt(realTime)) {
        riseTimes_.add(realTime);
        shownLevel_ = level;
    }
    shownLevel_ = std::min(shownLevel_, level);
    return shownLevel_;
}

}  // namespace storm
