#pragma once

#include "scene/params/parameter.h"

// What a hand in the editor does to a preset that has keys. Times are those of the playhead.
namespace storm {

/// Keys fall on whole milliseconds.
double keyTime(double playhead);
[[nodiscard]] bool hasKeyAt(const Animation& animation, std::string_view path, double time);
void setKey(Animation& animation, std::string_view path, double time, const Value& value);
/// Keys the value that a track's parameter has at that time, or takes its key there away.
void toggleKey(Preset& preset, std::string_view path, double time);
/// Gives the preset the first value of a track, which is about to lose all of its keys.
void keepValueOf(Preset& preset, const Track& track);

/// Like `adjust`. A parameter that changes over time gets a key, and with `autoKeys`, so does any other.
std::string direct(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time, bool autoKeys);
/// Keys a view, which must hold the bearing that is on screen. The camera no longer circles by itself.
void keyView(Preset& preset, const Camera& camera, double time);
/// Keys all that differs in `other`, but for a camera that has keys already.
void keyPreset(Preset& preset, const Preset& other, double time);

/// The terms that the Waves panel shows: those of the nearest key, if there are any, or else the preset's.
const std::vector<Wave>& termsAt(const Preset& preset, double time);
/// Changes those terms through `preset.waves`. Returns what the user should be told, if anything.
std::string editTerms(Preset& preset, double time, const std::function<void(Preset&)>& change);

}  // namespace storm
