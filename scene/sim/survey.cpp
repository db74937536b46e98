#include "scene/sim/survey.h"

#include "scene/params/beaufort.h"
#include "scene/params/random.h"
#include "scene/sim/simulation.h"

namespace storm {

std::vector<Event> sightsAfter(Preset preset, const Clock& clock, double seconds) {
    // Neither depends on the water, which is by far the dearest thing to simulate.
    preset.waves.clear();
    Animation& animation = preset.animation.edit();
    std::erase_if(animation.tracks,
                  [](const Track& track) { return track.path == termsPath || track.path.starts_with("beaufort."); });
    std::erase_if(animation.cues, [](const Cue& cue) { return cue.event == Cue::Kind::Wave; });
    constexpr double longestRise = 2;
    std::vector<Event> sights;
    Simulation(preset, clock.at(clock.time - longestRise))
        .advanceTo(clock.time + seconds + longestRise, [&](const Event& event) {
            const bool isSight = event.kind == Event::Kind::Strike || event.kind == Event::Kind::Leap;
            if (isSight && event.peak > clock.time && event.peak <= clock.time + seconds) sights.push_back(event);
        });
    std::ranges::sort(sights, {}, &Event::peak);
    return sights;
}

double meanFoamCover(const Preset& preset) {
    constexpr int samples = 1500;
    constexpr double meanStreak = 0.7;
    const Sea sea = Sea(preset, {}).smoothed(significantHeight(preset.waves));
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
    for (const Sea sea(preset, {}); const Sea::Term& term : sea.terms())
        waves = std::max(waves, change(term.omega / tau));
    std::string text = "The largest change of speed is " + percent(waves) + " for a wave";

    const double orbit = hasOwnAngles(preset.camera.view) ? 0 : preset.camera.orbitSpeed / 360;
    if (orbit == 0) return text + ".";
    return text + (clock.snappedOrStill(orbit) == 0 ? "; the camera holds still."
                                                    : "; the orbit changes by " + percent(change(orbit)) + ".");
}

}  // namespace storm
