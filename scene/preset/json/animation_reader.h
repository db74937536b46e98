#pragma once

#include "scene/preset/json/json_values.h"

namespace storm {

/// Reads a list of terms at a path.
using TermsReader = std::function<std::vector<Wave>(const Json&, const std::string&)>;

/// Reads the `animation` of a preset, and sorts its keys and cues. It is fit for use only if there are no faults.
Animation readAnimation(const Json& json, Faults& faults, const TermsReader& readTerms);

/// The fields of an animation, of a key and of a cue, but for the lists and a key's value.
namespace animationFields {
inline constexpr ParameterInfo start = {{"start", "In point", "Where an export begins.", Animation::times}};
inline constexpr ParameterInfo length = {
    {"length", "Length", "How long an export lasts. With 0, it ends with the last key or cue.", Animation::times}};
inline constexpr ParameterInfo time = {{"time", "Time", "When it happens.", Animation::times}};
inline constexpr ParameterInfo ease = {{"ease", "Ease", "How the value gets to the next key.", {}, easeNames},
                                       Kind::Choice};
inline constexpr ParameterInfo slowArrival = {
    {"slowArrival", "Slow arrival", "Slows the end of the way to this key. Its start is faster to make up for that.",
     unitRange}};
inline constexpr ParameterInfo event = {{"event", "Event", "What happens.", {}, Cue::names}, Kind::Choice};
inline constexpr ParameterInfo direction = {
    {"bearing", "Bearing", "From the ship: 0 is ahead, 90 is starboard.", bearing}};
inline constexpr ParameterInfo distance = {{"distance", "Distance", "From the ship.", Cue::distances}};
}  // namespace animationFields

}  // namespace storm
