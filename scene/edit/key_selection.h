#pragma once

#include <functional>
#include <map>
#include <set>

#include "scene/preset/parameter.h"
#include "scene/preset/preset.h"

namespace storm {

/// Keys and cues, by their row and their times. A row is the path of a track, or the name of a kind of cue.
using KeySelection = std::map<std::string, std::set<double>, std::less<>>;

[[nodiscard]] bool holds(const KeySelection& selection, std::string_view row, double time);
[[nodiscard]] inline std::string_view rowOf(const Cue& cue) { return Cue::names[static_cast<std::size_t>(cue.event)]; }
[[nodiscard]] KeySelection everythingIn(const Animation& animation);
/// The time of the first, of a selection that is not empty.
[[nodiscard]] double earliestOf(const KeySelection& selection);
[[nodiscard]] double latestOf(const KeySelection& selection);
[[nodiscard]] KeySelection united(KeySelection some, const KeySelection& more);

[[nodiscard]] Animation copyOf(const Animation& animation, const KeySelection& selection);
/// A parameter that loses all of its keys keeps the first one's value.
void removeFrom(Preset& preset, const KeySelection& selection);
/// Adds keys and cues, `shift` seconds later, and returns them. A key replaces one that is in its place.
KeySelection insertInto(Animation& animation, const Animation& added, double shift);
KeySelection moveIn(Animation& animation, const KeySelection& selection, double shift);
/// Spreads a selection evenly, so that its first is at `from` and its last at `to`. If it is all that there is, the in
/// and out points go along.
KeySelection stretchIn(Animation& animation, const KeySelection& selection, double from, double to);
/// Scales all times, so that it plays for this many seconds.
void stretchAll(Preset& preset, double seconds);

/// Changes the value of each selected key of a parameter. A number is then kept within its range.
void revalueIn(Animation& animation, const KeySelection& selection,
               const std::function<Value(const ParameterInfo&, const Value&)>& change);
void changeKeysIn(Animation& animation, const KeySelection& selection, const std::function<void(Key&)>& change);

}  // namespace storm
