#pragma once

#include <glm/glm.hpp>

#include "scene/preset/preset.h"
#include "scene/sim/camera.h"
#include "scene/sim/vessel.h"

// A camera is stored as a target, and a bearing, an elevation and a distance from it. These functions place it by its
// eye instead. Positions are in metres from the ship's centre at mean sea level, before any wave has lifted the camera.

namespace storm {

/// The eye is kept about this far above the water.
inline constexpr double lowestEye = 1.5;

/// The eye, and the direction in which it looks.
Ray restingSight(const Camera& camera, const Vessel& vessel);

/// The orbit view from another eye, toward the same target.
Camera withEye(Camera camera, glm::dvec3 eye, const Vessel& vessel);

/// The orbit view that has this eye and direction. Its target is as near the ship as can be.
Camera withSight(Camera camera, const Ray& sight, const Vessel& vessel);

/// Moves toward the target or away. A camera below its target keeps its height, or backing away would sink it.
Camera withDistance(Camera camera, double distance, const Vessel& vessel);

/// Aims at the ship from as far away as this lens needs to show all of it, with the same bearing and height.
Camera framingShip(Camera camera, const Vessel& vessel);

/// Between the vertical field of view in degrees, and millimetres on a full-frame sensor, which is 24 mm high.
double focalLengthOf(double fov);
double fovOf(double focalLength);

}  // namespace storm
