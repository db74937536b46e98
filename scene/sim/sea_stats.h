#pragma once

#include <string>
#include <vector>

#include "scene/base/clock.h"
#include "scene/preset/preset.h"
#include "scene/sim/event.h"

// What can be told about a preset without playing it.
namespace storm {

/// The strikes and leaps that peak in the `seconds` after the clock's time, sorted by the time of the peak.
std::vector<Event> upcomingEvents(Preset preset, const Clock& clock, double seconds);

/// The mean fraction of the sea that crest foam covers, estimated from random points.
double meanFoamCover(const Preset& preset);

/// A sentence on how much closing a loop changes the speeds in the scene.
std::string describeLoop(const Preset& preset, const Loop& loop);

}  // namespace storm
