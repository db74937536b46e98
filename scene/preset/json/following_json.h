#pragma once

#include <set>

#include "scene/preset/json/json_values.h"

// How a file says which of its values follow the dial.
namespace storm {

/// The top-level key of the record. It lists the dial's setting and each value that follows, as the dial left them, so
/// that whatever differs from it was changed in the text.
inline constexpr std::string_view followingKey = "following";

Json followingRecord(const Preset& preset);

/// Marks what follows in a preset that has just been read. `given` has the paths that the file names. Returns the
/// setting at which the dial last stood.
Beaufort readFollowingRecord(Preset& preset, const Json& json, const std::set<std::string>& given, Faults& faults);

}  // namespace storm
