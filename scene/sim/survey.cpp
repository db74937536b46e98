#include "scene/sim/survey.h"

#include "scene/params/random.h"
#include "scene/sim/creatures.h"
#include "scene/sim/lightning.h"

namespace storm {

std::vector<Event> eventsAfter(const Preset& preset, const Clock& clock, double seconds) {
    constexpr double stride = 0.2;
    std::vector<Event> events;
    const auto note = [&](double time, Event::Kind kind) {
        if (time > clock.time && time <= clock.time + seconds) events.push_back({time, kind});
    };
    for (int step = 0; step * stride < seconds + 1; ++step) {
        const Clock now = clock.at(clock.time + step * stride);
        note(flashAt(preset, now).struckAt + 0.01, Event::Kind::Strike);
        for (int shark = 0; shark < preset.creatures.sharks; ++shark)
            note(leapTop(preset.seed, shark, now), Event::Kind::Leap);
    }
    std::ranges::sort(events, {}, &Event::time);
    const auto isRepeat = [](const Event& a, const Event& b) { return b.time - a.time < 1e-4; };
    events.erase(std::unique(events.begin(), events.end(), isRepeat), events.end());
    return events;
}

double meanFoamCover(const Preset& preset) {
    constexpr int samples = 1500;
    constexpr double meanStreak = 0.7;
    const Sea sea(preset.waves, {});
    const Foam& foam = preset.foam;
    const Random random(0, Purpose::Waves);
    double sum = 0;
    for (int i = 0; i < samples; ++i) {
        const double height = sea.height({1e4 * random.unit(2 * i), 1e4 * random.unit(2 * i + 1)});
        const double level = std::clamp((height - foam.start) / std::max(foam.full - foam.start, 1e-9), 0.0, 1.0);
        sum += level * level * (3 - 2 * level);
    }
    return sum / samples * meanStreak * foam.opacity;
}

std::string describeLoop(const Preset& preset, double seconds) {
    const Clock clock = {.loop = seconds};
    const auto change = [&](double rate) { return rate == 0 ? 0 : std::abs(clock.snapped(rate) / rate - 1); };
    const auto percent = [](double share) { return std::to_string(std::llround(std::min(100 * share, 1e9))) + "%"; };

    double waves = 0;
    for (const Sea sea(preset.waves, {}); const Sea::Term& term : sea.terms())
        waves = std::max(waves, change(term.omega / tau));
    std::string text = "The largest change of speed is " + percent(waves) + " for a wave";

    double creatures = preset.creatures.serpent ? change(lapRate(preset.seed, serpentId)) : 0;
    for (int shark = 0; shark < preset.creatures.sharks; ++shark)
        creatures = std::max(creatures, change(lapRate(preset.seed, shark)));
    if (creatures > 0) text += " and " + percent(creatures) + " for a creature";

    const double orbit = preset.camera.view == CameraView::Deck ? 0 : preset.camera.orbitSpeed / 360;
    if (orbit == 0) return text + ".";
    return text + (clock.snappedOrStill(orbit) == 0 ? "; the camera holds still."
                                                    : "; the orbit changes by " + percent(change(orbit)) + ".");
}

}  // namespace storm
