#pragma once

#include <map>
#include <set>

#include "scene/preset/preset.h"

namespace storm {

/// Keys and cues, by their row and their times. A row is the path of a track, or the name of a kind of cue.
using KeySelection = std::map<std::string, std::set<double>, std::less<>>;

[[nodiscard]] bool holds(const KeySelection& selection, std::string_view row, double time);
[[nodiscard]] inline std::string_view rowOf(const Cue& cue) { return Cue::names[static_cast<std::size_t>(cue.event)]; }
[[nodiscard]] KeySelection everythingIn(const Animation& animation);
/// The time of the first, of a selection that is not empty.
[[nodiscard]] double earliestOf(const KeySelection& selection);

[[nodiscard]] Animation copyOf(const Animation& animation, const KeySelection& selection);
/// A parameter that loses all of its keys keeps the first one's value.
void removeFrom(Preset& preset, const KeySelection& selection);
/// Adds keys and cues, `shift` seconds later, and returns them. A key replaces one that is in its place.
KeySelection insertInto(Animation& animation, const Animation& added, double shift);
KeySelection moveIn(Animation& animation, const KeySelection& selection, double shift);
void easeIn(Animation& animation, const KeySelection& selection, Ease ease);

}  // namespace storm
