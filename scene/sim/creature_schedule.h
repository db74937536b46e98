#pragma once

#include "scene/animation/evaluator.h"
#include "scene/base/fixed_list.h"

namespace storm {

/// Which creatures are about at a moment, and what they have been cued to do.
struct CreatureSchedule {
    /// A cued creature is up within this many seconds of its moment.
    static constexpr double leapReach = 3;
    static constexpr double riseReach = 5;
    static constexpr std::size_t maxLeaps = 4;

    /// A part of a shark, or of the serpent, is one that is on its way up or down.
    double sharks = 0;
    double serpent = 0;
    /// Where the preset's camera stands, if it is not aboard.
    std::optional<double> cameraBearing = {};
    std::array<std::optional<Cue>, maxLeaps> leaps = {};
    std::optional<Cue> rise = {};
    /// How far the serpent has come up for it, from 0 to 1.
    double risen = 0;
};

CreatureSchedule creatureScheduleAt(const AnimationEvaluator& evaluator, double time);

}  // namespace storm
