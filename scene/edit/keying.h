#pragma once

#include "scene/preset/parameter.h"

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

/// Like `setParameter`. A parameter that has a track gets a key, and with `autoKeys`, so does any other.
std::string setAtPlayhead(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time,
                          bool autoKeys);
/// Keys a view, which must hold the bearing that is on screen. The camera no longer circles by itself, unless
/// its circling has keys.
void keyView(Preset& preset, const Camera& camera, double time);
/// Like `keyView`, but the camera stays exactly where it was at the times of its other keys, even on a track that had
/// no key there.
void moveCameraKey(Preset& preset, const Camera& camera, double time);

/// Changes the camera as it is seen at a time, which includes its circling, from one place to another. Only the numbers
/// that differ are set, each as by `setAtPlayhead`.
void placeCamera(Preset& preset, const Camera& from, const Camera& to, double time, bool autoKeys);

/// Keys all that differs in `other`, but for a camera that has keys already.
void keyPreset(Preset& preset, const Preset& other, double time);

/// Changes the terms that the Waves panel lists at a time, through `preset.waves`. Those that it edits are the user's.
void editTerms(Preset& preset, double time, const std::function<void(Preset&)>& change);

}  // namespace storm
