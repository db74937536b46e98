#pragma once

#include <glm/glm.hpp>

#include "scene/base/clock.h"
#include "scene/preset/preset.h"
#include "scene/sim/ship_motion.h"
#include "scene/sim/vessel.h"
#include "scene/waves/sea.h"

namespace storm {

struct Ray {
    glm::dvec3 origin = {};
    glm::dvec3 direction = {1, 0, 0};

    [[nodiscard]] glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

/// Where the camera is and which way it faces.
struct Viewpoint {
    glm::dvec3 eye = {};
    glm::dvec3 forward = {1, 0, 0};
    glm::dvec3 right = {0, 0, 1};
    glm::dvec3 up = {0, 1, 0};
    /// The tangent of half the vertical field of view.
    double tanHalfFov = 0.5;
    /// The lens shift, on a plane one metre in front of the eye. Depth of field uses it to keep the focal plane still.
    glm::dvec2 shift = {};
    /// Above 0 the projection is orthographic, and objects have the size that they would have at this distance.
    double orthoDistance = 0;

    /// The ray through a point of the picture, given in half heights from its centre, with y up.
    [[nodiscard]] Ray rayThrough(glm::dvec2 point) const;
    /// The inverse of `rayThrough`, for a position in front of the eye.
    [[nodiscard]] glm::dvec2 project(glm::dvec3 position) const;
};

/// How far the low view floats above the water.
inline constexpr double lowViewHeight = 2.2;

/// The unit vector from what a camera looks at toward its eye.
glm::dvec3 backwardOf(const Camera& camera);

/// The point that an orbiting camera looks at, while the ship is at rest.
glm::dvec3 targetOf(const Camera& camera, const Vessel& vessel);

/// How much higher than usual the eye must stay, so that waves do not hide a long ship that is far away.
double extraEyeHeight(const Vessel& vessel);

/// The eye of a view on board, in the ship's coordinates.
glm::dvec3 eyeAboard(CameraView view, const Vessel& vessel);

/// The camera with its automatic orbit applied, up to the clock's time.
Camera withOrbit(Camera camera, const Clock& clock);

/// Places the camera, clear of the water and of the ship.
Viewpoint viewpointOf(const Camera& camera, const Sea& sea, const Vessel& vessel, const Pose& ship);
/// One face of a cube map around `view`'s eye: ahead, right, behind, left, up or down, with a level horizon. The faces
/// overlap a little.
Viewpoint cubeFaceOf(const Viewpoint& view, int face);
/// The view with the shake of a hand-held camera added.
Viewpoint swayed(Viewpoint view, double amount, const Clock& clock);

}  // namespace storm
