#pragma once

#include <string>
#include <vector>

#include "scene/params/preset.h"
#include "scene/sim/clock.h"

// What can be told about a preset without playing it.
namespace storm {

struct Event {
    enum class Kind { Strike, Leap };

    /// When it is best seen: a strike at its brightest, and a leap at its top.
    double time = 0;
    Kind kind = Kind::Strike;
};

/// The events in the `seconds` after the clock's time, in order.
std::vector<Event> eventsAfter(const Preset& preset, const Clock& clock, double seconds);

/// The mean cover of crest foam, from 0 to 1.
double meanFoamCover(const Preset& preset);

/// A sentence on how much closing a loop of this length changes the speeds in the scene.
std::string describeLoop(const Preset& preset, double seconds);

}  // namespace storm
