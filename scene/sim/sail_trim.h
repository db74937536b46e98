#pragma once

#include "scene/preset/preset.h"

namespace storm {

/// How the sails are set for the wind. The numbers change smoothly with the preset, so they can be animated.
struct SailTrim {
    /// The rotation of the yards about the masts, in radians. At 0 the sails face the bow, and above 0 they turn to
    /// starboard.
    float yardAngle = 0;
    /// The side that the front and rear sails (jib and spanker) swing to, from -1 at port to 1 at starboard.
    float lee = 0;
    /// How far the sails bulge forward. Below 0 the wind pushes them backward.
    float fullness = 0;
    /// How hard the sails flap, from 0 to 1. They flap when the wind comes from ahead.
    float flapping = 0;
    /// The fraction of the sail area that is set.
    float canvas = 1;
    bool isRigged = true;

    bool operator==(const SailTrim&) const = default;
};

SailTrim sailTrimOf(const Preset& preset);

/// The steady roll that the wind causes, in radians.
double heelOf(const Preset& preset);

/// How wet the ship is from rain and spray, from 0 to 1.
double wetnessOf(const Preset& preset);

}  // namespace storm
