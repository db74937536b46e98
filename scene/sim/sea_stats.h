#pragma once

#include <string>
#include <vector>

#include "scene/base/clock.h"
#include "scene/preset/preset.h"
#include "scene/sim/event.h"

// What can be told about a preset without playing it.
namespace storm {

/// The strikes and leaps that are best seen in the `seconds` after the clock's time, in that order.
std::vector<Event> upcomingEvents(Preset preset, const Clock& clock, double seconds);

/// The mean cover of crest foam, from 0 to 1.
double meanFoamCover(const Preset& preset);

/// A sentence on how much closing a loop changes the speeds in the scene.
std::string describeLoop(const Preset& preset, const Loop& loop);

}  // namespace storm
