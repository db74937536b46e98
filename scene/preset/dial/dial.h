#pragma once

#include <span>

#include "scene/preset/parameter.h"
#include "scene/waves/wave_shape.h"

// The Beaufort dial. A value follows it until the user sets that value, and is then the user's until it is handed back.
// The panels, --set, files and keys all turn it through these functions. At `time`, nothing jumps.
namespace storm {

/// Gives every term and value that follows the dial what the dial has for it at this setting.
void turnDial(Preset& preset, const Beaufort& dial, double time = 0);
/// Turns only its direction. The sea and the wind turn with it, and keep their strength.
void turnDialDirection(Preset& preset, double direction, double time = 0);
/// Whichever of the two it takes to reach a setting, or neither if the dial stands there.
void moveDial(Preset& preset, const Beaufort& dial, double time = 0);

/// Whether the dial may change this parameter: it can follow, and has neither been set nor keyed.
[[nodiscard]] bool followsDial(const Preset& preset, const ParameterInfo& parameter);
/// Records that a parameter is the user's. It does nothing for one that cannot follow.
void takeFromDial(Preset& preset, const ParameterInfo& parameter);
/// Makes a parameter follow again, and gives it the dial's value. Its keys go.
void handBack(Preset& preset, const ParameterInfo& parameter, double time = 0);

/// Whether the dial has a term to put in the place of this one.
[[nodiscard]] bool canHandBack(const Preset& preset, const Wave& term);
void handBackTerms(Preset& preset, std::span<const std::size_t> terms, double time = 0);
/// Gives the dial all of its terms back, as it would write them. Terms that were added to them stay.
void handBackSea(Preset& preset, double time = 0);
/// Whether `handBackSea` has any of the user's work to undo.
[[nodiscard]] bool hasHandWork(const Preset& preset);

/// Scales and turns terms together until one of their figures has this value. With `deepWater`, periods follow
/// wavelengths. Done to the whole sea, it is recorded as a `Together`. Done to some terms, it makes them the user's.
void reshape(Preset& preset, std::span<const std::size_t> terms, double SeaState::*figure, double value,
             bool deepWater);

/// Keeps foam from starting above the level where it is full. A level that follows the dial gives way to the other.
void orderFoamLevels(Preset& preset);

/// The factor by which another force scales a sea in which no term follows. No amplitude grows past its limit.
[[nodiscard]] double growthOfHandMadeSea(const Preset& preset, double force);

/// Whether the dial's direction turns this term: all but those that were added to the dial's own.
[[nodiscard]] bool turnsWithDial(const Preset& preset, const Wave& term);

}  // namespace storm
