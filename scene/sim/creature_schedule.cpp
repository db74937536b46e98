#include "scene/sim/creature_schedule.h"

#include <glm/glm.hpp>

namespace storm {
namespace {

/// The serpent takes a while to come and to go, on the side of each key where it is switched on.
double presenceOf(const Track& track, double time) {
    constexpr double seconds = 2.5;
    const auto isOn = [](const Key& key) { return std::get<bool>(key.value); };
    const auto next = std::ranges::upper_bound(track.keys, time, {}, &Key::time);
    const auto last = next == track.keys.begin() ? next : next - 1;
    const double arriving =
        last == track.keys.begin() || isOn(*(last - 1)) ? 1 : glm::smoothstep(0.0, seconds, time - last->time);
    const double leaving =
        next == track.keys.end() || isOn(*next) ? 1 : glm::smoothstep(0.0, seconds, next->time - time);
    return isOn(*last) ? arriving * leaving : 0;
}

}  // namespace

CreatureSchedule creatureScheduleAt(const AnimationEvaluator& evaluator, double time) {
    const Preset& still = evaluator.values().still();
    const Track* serpent = evaluator.values().animation().find("creatures.serpent"_path);
    CreatureSchedule schedule = {evaluator.values().number("creatures.sharks"_path)(evaluator.local(time)),
                                 serpent != nullptr        ? presenceOf(*serpent, evaluator.local(time))
                                 : still.creatures.serpent ? 1
                                                           : 0};
    if (evaluator.canCircle(time)) schedule.cameraBearing = evaluator.cameraBearing(time);

    evaluator.forEachCue(
        Cue::Kind::Shark, time - CreatureSchedule::leapReach, time + CreatureSchedule::leapReach,
        [&](const Cue& cue, std::size_t index) { schedule.leaps[index % CreatureSchedule::maxLeaps] = cue; });

    // There is one serpent. It dives wherever it is, to come up where it is wanted.
    constexpr double diving = 1.5;
    double nearest = CreatureSchedule::riseReach + diving;
    double second = 2 * nearest;
    evaluator.forEachCue(Cue::Kind::Serpent, time - second, time + second, [&](const Cue& cue, std::size_t) {
        const double away = std::abs(cue.time - time);
        if (schedule.rise || away >= nearest) second = std::min(second, std::max(away, nearest));
        if (away < nearest) schedule.rise = cue;
        nearest = std::min(nearest, away);
    });
    schedule.serpent *= glm::smoothstep(CreatureSchedule::riseReach, CreatureSchedule::riseReach + diving, nearest);
    schedule.risen =
        glm::smoothstep(CreatureSchedule::riseReach, 1.5, nearest) * glm::smoothstep(0.0, 1.5, second - nearest);
    if (nearest >= CreatureSchedule::riseReach) schedule.rise.reset();
    return schedule;
}

}  // namespace storm
