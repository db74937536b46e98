#include "scene/sim/camera.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "scene/base/bearing.h"
#include "scene/base/clock.h"
#include "scene/sim/vessel.h"
#include "scene/waves/sea.h"

namespace storm {
namespace {

constexpr glm::dvec3 worldUp = {0, 1, 0};

/// A quadratic smooth maximum, which is never less than `a` or `b`. With it, a wave lifts the camera without a jolt.
double smoothMax(double a, double b, double softness) {
    const double overlap = std::max(softness - std::abs(a - b), 0.0);
    return std::max(a, b) + overlap * overlap / (4 * softness);
}

double heightAboveWater(const Sea& sea, glm::dvec3 eye, double margin) {
    return smoothMax(eye.y, sea.height({eye.x, eye.z}) + margin, margin);
}

/// The height from which the eye sees `focus` over the waves between them.
double heightOverWaves(const Sea& sea, glm::dvec3 eye, glm::dvec3 focus) {
    constexpr double margin = 0.4;
    double height = eye.y;
    for (const double fraction : {0.35, 0.55, 0.75}) {
        const glm::dvec3 between = mix(focus, eye, fraction);
        height =
            smoothMax(height, focus.y + (sea.height({between.x, between.z}) + margin - focus.y) / fraction, 2 * margin);
    }
    return height;
}

/// The distance from the centre of the ellipsoid around the ship, scaled so that the ellipsoid's surface is at 1.
double keepOutDistance(glm::dvec3 position, const Vessel& vessel, const Pose& ship) {
    return length((glm::dvec3(inverse(ship.matrix()) * glm::dvec4(position, 1)) - vessel.keepOutCentre) /
                  vessel.keepOutRadii);
}

/// The distance at which `ray` leaves that ellipsoid, or 0 if it misses. This is a ray-sphere test in scaled space.
double keepOutExit(const Ray& ray, const Vessel& vessel, const Pose& ship) {
    const glm::dmat4 toShip = inverse(ship.matrix());
    const glm::dvec3 from =
        (glm::dvec3(toShip * glm::dvec4(ray.origin, 1)) - vessel.keepOutCentre) / vessel.keepOutRadii;
    const glm::dvec3 direction = glm::dvec3(toShip * glm::dvec4(ray.direction, 0)) / vessel.keepOutRadii;
    const double halfB = dot(from, direction);
    const double discriminant = halfB * halfB - dot(direction, direction) * (dot(from, from) - 1);
    return discriminant < 0 ? 0 : (std::sqrt(discriminant) - halfB) / dot(direction, direction);
}

Viewpoint lookAlong(glm::dvec3 eye, glm::dvec3 direction, glm::dvec3 up, double fov) {
    const glm::dvec3 forward = normalize(direction);
    const glm::dvec3 right = normalize(cross(forward, up));
    return {eye, forward, right, cross(right, forward), std::tan(glm::radians(fov) / 2)};
}

Viewpoint mapViewpoint(const Camera& camera, const Sea& sea, const Vessel& vessel, const Pose& ship) {
    // The eye is low enough to be under the fog, and high enough for even lighting.
    const double halfHeight = vessel.size * camera.distance * std::tan(glm::radians(camera.fov) / 2);
    const double height = std::max(1.5 * halfHeight, 45.0 * std::max(vessel.size / 2, 1.0));
    const glm::dmat3 tilt = ship.matrix();
    const glm::dvec2 down = towardBearing(camera.azimuth);
    Viewpoint view = lookAlong(ship.toWorld({vessel.size * camera.panX, height, vessel.size * camera.panZ}),
                               tilt * -worldUp, tilt * glm::dvec3(-down.x, 0, -down.y), camera.fov);
    // Far from the ship, the plane of the deck may dip under the sea.
    view.eye -= view.forward * (std::max(sea.reach() + 5 - view.eye.y, 0.0) / std::max(-view.forward.y, 0.1));
    if (sea.clearance(view.eye) < 1) view.eye.y = sea.reach() + 5;
    view.tanHalfFov = halfHeight / height;
    view.orthoDistance = height;
    return view;
}

}  // namespace

Ray Viewpoint::rayThrough(glm::dvec2 point) const {
    const glm::dvec3 offset = tanHalfFov * (point.x * right + point.y * up);
    return orthoDistance > 0 ? Ray{eye + orthoDistance * offset, forward} : Ray{eye, normalize(forward + offset)};
}

glm::dvec2 Viewpoint::project(glm::dvec3 position) const {
    const glm::dvec3 offset = position - eye;
    return glm::dvec2(dot(offset, right), dot(offset, up)) /
           ((orthoDistance > 0 ? orthoDistance : dot(offset, forward)) * tanHalfFov);
}

Camera withOrbit(Camera camera, const Clock& clock) {
    if (hasOwnAngles(camera.view) || camera.orbitSpeed == 0) return camera;
    camera.azimuth = wrappedBearing(std::fmod(camera.azimuth, 360) + clock.circling(camera.orbitSpeed));
    return camera;
}

glm::dvec3 backwardOf(const Camera& camera) {
    return towardSky(camera.azimuth, camera.view == CameraView::Low ? 0 : camera.elevation);
}

glm::dvec3 targetOf(const Camera& camera, const Vessel& vessel) {
    return vessel.pivot + vessel.size * glm::dvec3(camera.panX, camera.panY, camera.panZ);
}

double extraEyeHeight(const Vessel& vessel) { return 3 * std::max(vessel.size - 1, 0.0); }

glm::dvec3 eyeAboard(CameraView view, const Vessel& vessel) {
    return view == CameraView::Deck ? vessel.helmEye : vessel.archerEye;
}

Viewpoint viewpointOf(const Camera& camera, const Sea& sea, const Vessel& vessel, const Pose& ship) {
    if (camera.view == CameraView::Map) return mapViewpoint(camera, sea, vessel, ship);
    const glm::dvec3 backward = backwardOf(camera);
    if (isAboard(camera.view)) {
        // A standing person cancels half of the deck's tilt.
        const glm::dmat3 tilt = mix(Pose(), ship, 0.5 * (1 - camera.level)).matrix();
        glm::dvec3 eye = ship.toWorld(eyeAboard(camera.view, vessel));
        eye.y = heightAboveWater(sea, eye, 0.6);
        return lookAlong(eye, tilt * -backward, tilt * worldUp, camera.fov);
    }

    // The camera follows only part of the heave, so the ship stays in the picture and is still seen to rise.
    const double nearness = std::min(vessel.size, 1.0);
    const glm::dvec3 focus = targetOf(camera, vessel) + glm::dvec3(0, (1 - 0.3 * nearness) * ship.heave, 0);
    const Ray boom = {focus, backward};
    const double looksAtShip = glm::smoothstep(2.5, 1.5, keepOutDistance(focus, vessel, ship));
    glm::dvec3 eye = boom.at(std::max(vessel.size * camera.distance, looksAtShip * keepOutExit(boom, vessel, ship)));
    // Any wave would hide a small boat.
    if (vessel.size < 0.5) eye.y = heightOverWaves(sea, eye, focus);
    if (vessel.size > 1) eye.y = std::max(eye.y, extraEyeHeight(vessel));
    eye.y = camera.view == CameraView::Low ? sea.surfaceAt(eye).y + lowViewHeight : heightAboveWater(sea, eye, 1.5);

    // Lifting the eye above the water may have moved it back into the rigging.
    const glm::dvec3 shipCentre = ship.toWorld(vessel.keepOutCentre);
    const Ray outward = {eye, normalize(glm::dvec3(eye.x - shipCentre.x, std::max(eye.y - shipCentre.y, 0.0) + 1e-6,
                                                   eye.z - shipCentre.z))};
    if (keepOutDistance(eye, vessel, ship) < 1) eye = outward.at(keepOutExit(outward, vessel, ship));
    eye.y = heightAboveWater(sea, eye, 1.0);
    return lookAlong(eye, focus - eye, worldUp, camera.fov);
}

Viewpoint cubeFaceOf(const Viewpoint& view, int face) {
    constexpr double fov = 92;
    const glm::dvec3 right = normalize(view.right * glm::dvec3(1, 0, 1));
    const glm::dvec3 ahead = cross(worldUp, right);
    const std::array directions = {ahead, right, -ahead, -right, worldUp, -worldUp};
    return lookAlong(view.eye, directions.at(static_cast<std::size_t>(face)), face < 4 ? worldUp : ahead, fov);
}

Viewpoint swayed(Viewpoint view, double amount, const Clock& clock) {
    if (amount == 0 || view.orthoDistance > 0) return view;
    const auto shake = [&](double frequency, double phase) {
        const double sum = std::sin(clock.angle(frequency, phase)) +
                           0.45 * std::sin(clock.angle(2.7 * frequency, 2 * phase)) +
                           0.12 * std::sin(clock.angle(7.3 * frequency, 3 * phase));
        return amount * 0.012 * sum;
    };
    // A narrow field of view magnifies shake, so it gets less.
    const double zoomFactor = std::sqrt(2.5 * view.tanHalfFov);
    const glm::dvec3 forward = view.forward + zoomFactor * (view.right * shake(0.83, 1) + view.up * shake(1.07, 2));
    const double tanHalfFov = view.tanHalfFov;
    view = lookAlong(view.eye, forward, view.up + view.right * shake(0.61, 4), 0);
    view.tanHalfFov = tanHalfFov;
    return view;
}

}  // namespace storm
