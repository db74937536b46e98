#include "scene/sim/sea_stats.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "scene/animation/cues.h"
#include "scene/animation/evaluator.h"
#include "scene/animation/play_range.h"
#include "scene/base/constants.h"
#include "scene/base/random.h"
#include "scene/preset/camera_views.h"
#include "scene/sim/simulation.h"
#include "scene/waves/foam_cover.h"
#include "scene/waves/sea.h"

namespace storm {

std::vector<Event> upcomingEvents(Preset preset, const Clock& clock, double seconds) {
    // Strikes and leaps do not depend on the water, which is by far the most expensive thing to simulate.
    preset.waves.clear();
    Animation& animation = preset.animation.edit();
    std::erase_if(animation.tracks,
                  [](const Track& track) { return track.path == termsPath || track.path.starts_with("beaufort."); });
    std::erase_if(animation.cues, [](const Cue& cue) { return cue.event == Cue::Kind::Wave; });
    constexpr double maxTimeToPeak = 2;
    std::vector<Event> events;
    Simulation(preset, clock.at(clock.time - maxTimeToPeak))
        .advanceTo(clock.time + seconds + maxTimeToPeak, [&](const Event& event) {
            const bool isWanted = event.kind == Event::Kind::Strike || event.kind == Event::Kind::Leap;
            if (isWanted && event.peak > clock.time && event.peak <= clock.time + seconds) events.push_back(event);
        });
    std::ranges::sort(events, {}, &Event::peak);
    return events;
}

double meanFoamCover(const Preset& preset) {
    constexpr int samples = 1500;

    const Sea sea = seaOf(preset, {}).smoothed(significantHeight(preset.waves));
    const Foam& foam = preset.foam;
    const Random random(0, Purpose::Waves);
    double sum = 0;
    for (int i = 0; i < samples; ++i) {
        const double height = sea.height({1e4 * random.unit(2 * i), 1e4 * random.unit(2 * i + 1)});
        sum += crestCover(height, foam.start, foam.full);
    }
    return sum / samples * FoamBands::mean() * foam.opacity;
}

std::string describeLoop(const Preset& preset, const Loop& loop) {
    const Clock clock = {loop.start, loop};
    const Preset first = presetAt(preset, {loop.start});
    const auto change = [&](double rate) { return rate == 0 ? 0 : std::abs(clock.snapped(rate) / rate - 1); };
    const auto percent = [](double fraction) {
        return std::to_string(std::llround(std::min(100 * fraction, 1e9))) + "%";
    };

    double waves = 0;
    for (const Sea sea = seaOf(first, {}); const Sea::Term& term : sea.terms())
        waves = std::max(waves, change(term.omega / tau));
    std::string text = "The largest change of speed is " + percent(waves) + " for a wave";

    // For an animated orbit speed, the loop snaps the mean speed.
    const AnimationEvaluator evaluator(preset);
    const std::optional<Integral>& keyed = evaluator.orbit();
    const double speed = keyed ? (keyed->at(loop.start + loop.keyedSeconds) - keyed->at(loop.start)) / loop.keyedSeconds
                               : first.camera.orbitSpeed;
    if (const double orbit = hasOwnAngles(first.camera.view) ? 0 : speed / 360; orbit != 0) {
        if (clock.snappedOrStill(orbit) != 0) {
            text += "; the orbit changes by " + percent(change(orbit));
        } else if (movesCamera(*preset.animation)) {
            text += "; the camera follows its keys, without its own slow circling";
        } else {
            text += "; the camera holds still";
        }
    }
    const std::vector<Cue> cues = fittedToLoop(*preset.animation, loop).cues;
    if (const std::string crowded = describeCrowdedCues(cues, loop); crowded != describeCrowdedCues(cues))
        text += ". In the loop, there are " + crowded;
    return text + ".";
}

}  // namespace storm
