#pragma once

#include "scene/preset/preset.h"
#include "scene/sim/ship_motion.h"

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
    /// Slides the picture on a plane one metre before the eye, for a look through one part of a wide lens.
    glm::dvec2 shift = {};
    /// Above 0 there is no perspective, and everything is as large as it would be at this distance.
    double orthoDistance = 0;

    /// The ray through a point of the picture, given in half heights from its centre, with y up.
    [[nodiscard]] Ray rayThrough(glm::dvec2 point) const;
    /// The inverse of `rayThrough`, for a position in front of the eye.
    [[nodiscard]] glm::dvec2 project(glm::dvec3 position) const;
};

/// The camera after it has circled by itself until the clock's time.
Camera circled(Camera camera, const Clock& clock);

/// Places the camera, clear of the water and of the ship.
Viewpoint viewpointOf(const Camera& camera, const Sea& sea, const Vessel& vessel, const Pose& ship);
/// One of six views that see all around `view`'s eye: ahead, right, behind, left, up and down, with a level horizon.
/// They overlap a little.
Viewpoint faceOf(const Viewpoint& view, int face);
/// The view as a hand that holds the camera turns it.
Viewpoint swayed(Viewpoint view, double amount, const Clock& clock);

}  // namespace storm
