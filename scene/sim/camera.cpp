#include "scene/sim/camera.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "scene/base/bearing.h"

namespace storm {
namespace {

constexpr glm::dvec3 skyward = {0, 1, 0};

/// Never less than either, and without a corner, so the camera is lifted by a wave instead of struck.
double smoothMax(double a, double b, double softness) {
    const double overlap = std::max(softness - std::abs(a - b), 0.0);
    return std::max(a, b) + overlap * overlap / (4 * softness);
}

double aboveWater(const Sea& sea, glm::dvec3 eye, double margin) {
    return smoothMax(eye.y, sea.height({eye.x, eye.z}) + margin, margin);
}

/// Below 1 inside an ellipsoid around hull and rigging.
double apartFromShip(glm::dvec3 position, const Vessel& vessel, const Pose& ship) {
    return length((glm::dvec3(inverse(ship.matrix()) * glm::dvec4(position, 1)) - vessel.keepOutCentre) /
                  vessel.keepOutRadii);
}

/// How far along `ray` it leaves that ellipsoid, or 0 if it misses.
double exitFromShip(const Ray& ray, const Vessel& vessel, const Pose& ship) {
    const glm::dmat4 toShip = inverse(ship.matrix());
    const glm::dvec3 from =
        (glm::dvec3(toShip * glm::dvec4(ray.origin, 1)) - vessel.keepOutCentre) / vessel.keepOutRadii;
    const glm::dvec3 way = glm::dvec3(toShip * glm::dvec4(ray.direction, 0)) / vessel.keepOutRadii;
    const double half = dot(from, way);
    const double discriminant = half * half - dot(way, way) * (dot(from, from) - 1);
    return discriminant < 0 ? 0 : (std::sqrt(discriminant) - half) / dot(way, way);
}

Viewpoint facing(glm::dvec3 eye, glm::dvec3 direction, glm::dvec3 up, double fov) {
    const glm::dvec3 forward = normalize(direction);
    const glm::dvec3 right = normalize(cross(forward, up));
    return {eye, forward, right, cross(right, forward), std::tan(glm::radians(fov) / 2)};
}

Viewpoint mapOf(const Camera& camera, const Sea& sea, const Pose& ship) {
    // Near enough to be under the fog, and far enough for the light to be even.
    const double halfHeight = camera.distance * std::tan(glm::radians(camera.fov) / 2);
    const double height = std::max(1.5 * halfHeight, 45.0);
    const glm::dmat3 tilt = ship.matrix();
    const glm::dvec2 down = towardBearing(camera.azimuth);
    Viewpoint view = facing(ship.toWorld({camera.panX, height, camera.panZ}), tilt * -skyward,
                            tilt * glm::dvec3(-down.x, 0, -down.y), camera.fov);
    // Far from the ship, her deck's plane may dip under the sea.
    view.eye -= view.forward * (std::max(sea.reach() + 5 - view.eye.y, 0.0) / std::max(-view.forward.y, 0.1));
    if (sea.clearance(view.eye) < 1) view.eye.y = sea.reach() + 5;
    view.tanHalfFov = halfHeight / height;
    view.orthoDistance = height;
    return view;
}

}  // namespace

Ray Viewpoint::rayThrough(glm::dvec2 point) const {
    const glm::dvec3 aside = tanHalfFov * (point.x * right + point.y * up);
    return orthoDistance > 0 ? Ray{eye + orthoDistance * aside, forward} : Ray{eye, normalize(forward + aside)};
}

glm::dvec2 Viewpoint::project(glm::dvec3 position) const {
    const glm::dvec3 offset = position - eye;
    return glm::dvec2(dot(offset, right), dot(offset, up)) /
           ((orthoDistance > 0 ? orthoDistance : dot(offset, forward)) * tanHalfFov);
}

Camera circled(Camera camera, const Clock& clock) {
    if (hasOwnAngles(camera.view) || camera.orbitSpeed == 0) return camera;
    camera.azimuth = wrappedBearing(std::fmod(camera.azimuth, 360) + clock.circling(camera.orbitSpeed));
    return camera;
}

Viewpoint viewpointOf(const Camera& camera, const Sea& sea, const Vessel& vessel, const Pose& ship) {
    if (camera.view == CameraView::Map) return mapOf(camera, sea, ship);
    const glm::dvec2 level = towardBearing(camera.azimuth);
    const double elevation = glm::radians(camera.view == CameraView::Low ? 0 : camera.elevation);
    const glm::dvec3 backward = {level.x * std::cos(elevation), std::sin(elevation), level.y * std::cos(elevation)};

    if (isAboard(camera.view)) {
        // A sailor's legs take up half of the deck's tilt.
        const glm::dmat3 tilt = mix(Pose(), ship, 0.5).matrix();
        glm::dvec3 eye = ship.toWorld(camera.view == CameraView::Deck ? vessel.helmEye : vessel.archerEye);
        eye.y = aboveWater(sea, eye, 0.6);
        return facing(eye, tilt * -backward, tilt * skyward, camera.fov);
    }

    // Following part of the heave keeps the ship in the picture, and still lets her be seen to rise.
    const glm::dvec3 focus = vessel.pivot + glm::dvec3(camera.panX, camera.panY + 0.7 * ship.heave, camera.panZ);
    const Ray boom = {focus, backward};
    const double looksAtShip = glm::smoothstep(2.5, 1.5, apartFromShip(focus, vessel, ship));
    glm::dvec3 eye = boom.at(std::max(camera.distance, looksAtShip * exitFromShip(boom, vessel, ship)));
    eye.y = camera.view == CameraView::Low ? sea.surfaceAt(eye).y + 2.2 : aboveWater(sea, eye, 1.5);

    // Riding the water may have moved the eye back in among the rigging.
    const glm::dvec3 middle = ship.toWorld(vessel.keepOutCentre);
    const Ray outward = {
        eye, normalize(glm::dvec3(eye.x - middle.x, std::max(eye.y - middle.y, 0.0) + 1e-6, eye.z - middle.z))};
    if (apartFromShip(eye, vessel, ship) < 1) eye = outward.at(exitFromShip(outward, vessel, ship));
    eye.y = aboveWater(sea, eye, 1.0);
    return facing(eye, focus - eye, skyward, camera.fov);
}

Viewpoint faceOf(const Viewpoint& view, int face) {
    constexpr double fov = 92;
    const glm::dvec3 right = normalize(view.right * glm::dvec3(1, 0, 1));
    const glm::dvec3 ahead = cross(skyward, right);
    const std::array directions = {ahead, right, -ahead, -right, skyward, -skyward};
    return facing(view.eye, directions.at(static_cast<std::size_t>(face)), face < 4 ? skyward : ahead, fov);
}

Viewpoint swayed(Viewpoint view, double amount, const Clock& clock) {
    if (amount == 0 || view.orthoDistance > 0) return view;
    const auto drift = [&](double pace, double phase) {
        const double turn = std::sin(clock.angle(pace, phase)) + 0.45 * std::sin(clock.angle(2.7 * pace, 2 * phase)) +
                            0.12 * std::sin(clock.angle(7.3 * pace, 3 * phase));
        return amount * 0.012 * turn;
    };
    // A long lens is held more steadily.
    const double steadiness = std::sqrt(2.5 * view.tanHalfFov);
    const glm::dvec3 forward = view.forward + steadiness * (view.right * drift(0.83, 1) + view.up * drift(1.07, 2));
    const double tanHalfFov = view.tanHalfFov;
    view = facing(view.eye, forward, view.up + view.right * drift(0.61, 4), 0);
    view.tanHalfFov = tanHalfFov;
    return view;
}

}  // namespace storm
