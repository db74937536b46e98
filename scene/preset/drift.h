#pragma once

#include <cmath>
#include <glm/vec2.hpp>

#include "scene/preset/preset.h"

namespace storm {

/// The fraction of the wind's speed at which rain drifts.
inline constexpr double rainDrift = 0.5;

/// How fast foam and ripples drift, in m/s along and across the wind.
glm::dvec2 surfaceDrift(const Preset& preset);
/// The same along and across an `axis`, for `air` that moves so, and a ship with this `way`.
glm::dvec2 surfaceDrift(glm::dvec2 air, double way, double axis);

/// Something that is at start + rate × time.
struct LinearMotion {
    double rate = 0;
    double start = 0;
};

/// What the wind carries along, in metres.
struct Drifts {
    /// The bearing that the patterns of foam and rain lie along. It stays when a keyed wind turns, or they would
    /// wheel about the ship.
    double axis = 0;
    /// Along that axis and across it.
    std::array<LinearMotion, 2> air = {};
    std::array<LinearMotion, 2> surface = {};
    LinearMotion rain = {};
    /// The bearing that the pattern of clouds lies along, whatever the wind, and their drift along and across it.
    double skyAxis = 0;
    std::array<LinearMotion, 2> clouds = {};
};
Drifts driftsOf(const Preset& preset);

/// From the axes of the air to those of the clouds.
glm::dvec2 toSkyAxes(glm::dvec2 air, const Drifts& drifts);

/// Position is rate × time, so a new rate would make things jump. This folds each change of rate between `before`
/// and `after` into the phase beside it, so that nothing moves at `time`. Terms are paired by their place.
void foldRates(const Preset& before, Preset& after, double time);
/// The same for all but the terms.
void foldDrifts(const Preset& before, Preset& after, double time);

/// For a drag, whose every step is worked out from its `start`: gives `next` the phases of the `latest` step, folded
/// at `time`, wherever the drag changes a rate.
void keepPlaces(const Preset& start, const Preset& latest, Preset& next, double time);

/// The phase that keeps a wave's angle at `time` when its frequency becomes `omega`, and then adds `shift` to it.
double foldedPhase(const Wave& wave, double omega, double time, double shift = 0);

/// From 0 in a calm toward 1 in a gale.
inline double windPressure(const Preset& preset) { return 1 - std::exp(-preset.wind.speed / 9); }

}  // namespace storm
