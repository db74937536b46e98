#pragma once

#include "scene/base/clock.h"
#include "scene/preset/preset.h"

// Where a cue happens if it is not told, and which cues have no room to happen.
namespace storm {

/// Thunder arrives at this many metres a second, is loud for this many seconds, and then dies away.
inline constexpr double speedOfSound = 343;
inline constexpr double loudThunderSeconds = 10;

/// A bearing in sight of `camera`, beside the ship. Cues take its two sides in turn, by their `number`.
double defaultBearing(Cue::Kind event, const Camera& camera, std::size_t number);
double defaultDistance(Cue::Kind event, double cloudHeight);

/// For each of the cues, whether it comes too soon after others of its kind, and is left out.
std::vector<bool> crowdedCues(std::span<const Cue> cues, const Loop& loop = {});
/// A sentence that names those cues, or nothing if there are none.
std::string describeCrowdedCues(std::span<const Cue> cues, const Loop& loop = {});

}  // namespace storm
