#include "scene/sim/creature_schedule.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <variant>

#include "scene/preset/parameter.h"
#include "scene/preset/preset.h"

namespace storm {
namespace {

/// How far the serpent is present, from 0 to 1. It fades in after a key that turns it on, and fades out before a key
/// that turns it off.
double presenceOf(const Track& track, double time) {
    constexpr double fadeSeconds = 2.5;
    const auto isOn = [](const Key& key) { return std::get<bool>(key.value); };
    const auto next = std::ranges::upper_bound(track.keys, time, {}, &Key::time);
    const auto last = next == track.keys.begin() ? next : next - 1;
    const double arriving =
        last == track.keys.begin() || isOn(*(last - 1)) ? 1 : glm::smoothstep(0.0, fadeSeconds, time - last->time);
    const double leaving =
        next == track.keys.end() || isOn(*next) ? 1 : glm::smoothstep(0.0, fadeSeconds, next->time - time);
    return isOn(*last) ? arriving * leaving : 0;
}

}  // namespace

CreatureSchedule creatureScheduleAt(const AnimationEvaluator& evaluator, double time) {
    const Preset& still = evaluator.values().unkeyed();
    const Track* serpent = evaluator.values().animation().find("creatures.serpent"_path);
    const double localTime = evaluator.timeInLoop(time);
    CreatureSchedule schedule;
    schedule.sharks = evaluator.values().number("creatures.sharks"_path)(localTime);
    if (serpent != nullptr) {
        schedule.serpent = presenceOf(*serpent, localTime);
    } else if (still.creatures.serpent) {
        schedule.serpent = 1;
    }
    if (evaluator.canCircle(time)) schedule.cameraBearing = evaluator.cameraBearing(time);

    evaluator.forEachCue(
        Cue::Kind::Shark, time - CreatureSchedule::leapHalfDuration, time + CreatureSchedule::leapHalfDuration,
        [&](const Cue& cue, std::size_t index) { schedule.leaps[index % CreatureSchedule::maxLeaps] = cue; });

    // There is only one serpent, so it dives before a cue and comes up at the cue's position. The two cues that are
    // nearest in time decide how far it is up.
    constexpr double diveSeconds = 1.5;
    double nearest = CreatureSchedule::serpentCueHalfDuration + diveSeconds;
    double secondNearest = 2 * nearest;
    evaluator.forEachCue(Cue::Kind::Serpent, time - secondNearest, time + secondNearest,
                         [&](const Cue& cue, std::size_t) {
                             const double gap = std::abs(cue.time - time);
                             if (schedule.serpentCue || gap >= nearest)
                                 secondNearest = std::min(secondNearest, std::max(gap, nearest));
                             if (gap < nearest) schedule.serpentCue = cue;
                             nearest = std::min(nearest, gap);
                         });
    schedule.serpent *= glm::smoothstep(CreatureSchedule::serpentCueHalfDuration,
                                        CreatureSchedule::serpentCueHalfDuration + diveSeconds, nearest);
    schedule.cuePresence = glm::smoothstep(CreatureSchedule::serpentCueHalfDuration, 1.5, nearest) *
                           glm::smoothstep(0.0, 1.5, secondNearest - nearest);
    if (nearest >= CreatureSchedule::serpentCueHalfDuration) schedule.serpentCue.reset();
    return schedule;
}

}  // namespace storm
