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

Cast castAt(const Director& director, double time) {
    const Preset& still = director.values().still();
    const Track* serpent = director.values().animation().find("creatures.serpent"_path);
    Cast cast = {director.values().number("creatures.sharks"_path)(director.local(time)),
                 serpent != nullptr        ? presenceOf(*serpent, director.local(time))
                 : still.creatures.serpent ? 1
                                           : 0};
    if (director.canCircle(time)) cast.cameraBearing = director.cameraBearing(time);

    director.forEachCue(Cue::Kind::Shark, time - Cast::leapReach, time + Cast::leapReach,
                        [&](const Cue& cue, std::size_t index) { cast.leaps[index % Cast::mostLeaps] = cue; });

    // There is one serpent. It dives wherever it is, to come up where it is wanted.
    constexpr double diving = 1.5;
    double nearest = Cast::riseReach + diving;
    double second = 2 * nearest;
    director.forEachCue(Cue::Kind::Serpent, time - second, time + second, [&](const Cue& cue, std::size_t) {
        const double away = std::abs(cue.time - time);
        if (cast.rise || away >= nearest) second = std::min(second, std::max(away, nearest));
        if (away < nearest) cast.rise = cue;
        nearest = std::min(nearest, away);
    });
    cast.serpent *= glm::smoothstep(Cast::riseReach, Cast::riseReach + diving, nearest);
    cast.risen = glm::smoothstep(Cast::riseReach, 1.5, nearest) * glm::smoothstep(0.0, 1.5, second - nearest);
    if (nearest >= Cast::riseReach) cast.rise.reset();
    return cast;
}

}  // namespace storm
