#pragma once

#include <glm/mat4x4.hpp>

#include "scene/preset/preset.h"
#include "scene/sim/vessel.h"
#include "scene/waves/sea.h"

namespace storm {

/// The ship's height in metres and its angles in radians. Positive is up, bow up, and port side up.
struct Pose {
    double heave = 0;
    double pitch = 0;
    double roll = 0;

    /// From the ship's own space to the world.
    [[nodiscard]] glm::dmat4 matrix() const;
    [[nodiscard]] glm::dvec3 toWorld(glm::dvec3 onBoard) const { return matrix() * glm::dvec4(onBoard, 1); }
};

Pose mix(const Pose& from, const Pose& to, double fraction);

/// The fraction of the gap to close in `dt`, for exponential smoothing. Two half steps equal one whole step.
double smoothingFactor(double rate, double dt);

/// The height of the water at the vessel's sample points.
struct WaterAtHull {
    double centre = 0;
    double ahead = 0;
    double astern = 0;
    double port = 0;
    double starboard = 0;
    double bow = 0;
};
WaterAtHull waterAtHull(const Vessel& vessel, const Sea& sea);

/// The pose that the ship would settle in if the sea stood still in this wind.
Pose restingPose(const Vessel& vessel, const WaterAtHull& water, const Preset& preset);

/// How quickly the pose follows the resting pose, for the preset's `ship.smoothingRate`.
double followingRate(const Vessel& vessel, double smoothingRate);

/// Whether the bow is deeper in the water than it floats at rest.
bool isBowBuried(const Vessel& vessel, const WaterAtHull& water, const Pose& pose, double draught);

}  // namespace storm
