#pragma once

#include "scene/preset/preset.h"

namespace storm {

/// How her sails are set to the wind. All of it changes smoothly with the preset, so that it can be animated.
struct SailTrim {
    /// How far the yards are swung from square, in radians, so that the sails face to starboard.
    float brace = 0;
    /// Which way the jib and the spanker lie, from -1 at port to 1.
    float lee = 0;
    /// How far the sails belly. Below 0 they are taken aback.
    float fullness = 0;
    /// From 0 to 1: how hard they flog, as they do with the wind ahead.
    float flogging = 0;
    float canvas = 1;
    bool isRigged = true;

    bool operator==(const SailTrim&) const = default;
};

SailTrim sailTrimOf(const Preset& preset);

/// The roll, in radians, that the wind holds her at.
double heelOf(const Preset& preset);

/// From 0 for dry to 1: what rain and flying spray do to her.
double wetnessOf(const Preset& preset);

}  // namespace storm
