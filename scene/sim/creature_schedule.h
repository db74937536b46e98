#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "scene/animation/evaluator.h"
#include "scene/base/fixed_list.h"

namespace storm {

/// Which creatures are present at one time, and which cues apply to them.
struct CreatureSchedule {
    /// A cued shark, or the cued serpent, is visible for this many seconds before and after the cue's time.
    static constexpr double leapHalfDuration = 3;
    static constexpr double serpentCueHalfDuration = 5;
    static constexpr std::size_t maxLeaps = 4;

    /// How many are present. A fraction is a creature that is coming up or going down.
    double sharks = 0;
    double serpent = 0;
    /// The bearing of the preset's camera from the ship, unless the camera is on the ship.
    std::optional<double> cameraBearing;
    std::array<std::optional<Cue>, maxLeaps> leaps = {};
    std::optional<Cue> serpentCue;
    /// How far the serpent has come up for `serpentCue`, from 0 to 1.
    double cuePresence = 0;
};

CreatureSchedule creatureScheduleAt(const AnimationEvaluator& evaluator, double time);

}  // namespace storm
