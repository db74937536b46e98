#include "scene/sim/camera.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include "scene/params/motion.h"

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

/// How far along `ray` it leaves an ellipsoid around hull and rigging, or 0 if it misses.
double exitFromShip(const Ray& ray, const Pose& ship) {
    const glm::dmat4 toShip = inverse(ship.matrix());
    const glm::dvec3 from = (glm::dvec3(toShip * glm::dvec4(ray.origin, 1)) - plan::keepOutCentre) / plan::keepOutRadii;
    const glm::dvec3 way = glm::dvec3(toShip * glm::dvec4(ray.direction, 0)) / plan::keepOutRadii;
    const double half = dot(from, way);
    const double discriminant = half * half - dot(way, way) * (dot(from, from) - 1);
    return discriminant < 0 ? 0 : (std::sqrt(discriminant) - half) / dot(way, way);
}

Viewpoint facing(glm::dvec3 eye, glm::dvec3 direction, glm::dvec3 up, double fov) {
    const glm::dvec3 forward = normalize(direction);
    const glm::dvec3 right = normalize(cross(forward, up));
    return {eye, forward, right, cross(right, forward), std::tan(glm::radians(fov) / 2)};
}

}  // namespace

Ray Viewpoint::rayThrough(glm::dvec2 point) const {
    return {eye, normalize(forward + lens * (point.x * right + point.y * up))};
}

glm::dvec2 Viewpoint::project(glm::dvec3 position) const {
    const glm::dvec3 offset = position - eye;
    return glm::dvec2(dot(offset, right), dot(offset, up)) / (dot(offset, forward) * lens);
}

Camera circled(Camera camera, const Clock& clock) {
    // Someone on deck keeps looking the same way.
    if (isAboard(camera.view) || camera.orbitSpeed == 0) return camera;
    camera.azimuth = 360 * clock.turns(clock.snappedOrStill(camera.orbitSpeed / 360), camera.azimuth / 360);
    return camera;
}

Viewpoint viewpointOf(const Camera& camera, const Sea& sea, const Pose& ship) {
    const glm::dvec2 level = towardBearing(camera.azimuth);
    const double elevation = glm::radians(camera.view == CameraView::Low ? 0 : camera.elevation);
    const glm::dvec3 backward = {level.x * std::cos(elevation), std::sin(elevation), level.y * std::cos(elevation)};

    if (isAboard(camera.view)) {
        // A sailor's legs take up half of the deck's tilt.
        const glm::dmat3 tilt = mix(Pose(), ship, 0.5).matrix();
        glm::dvec3 eye = ship.toWorld(camera.view == CameraView::Deck ? plan::helmEye : plan::archerEye);
        eye.y = aboveWater(sea, eye, 0.6);
        return facing(eye, tilt * -backward, tilt * skyward, camera.fov);
    }

    // Following part of the heave keeps the ship in the picture, and still lets her be seen to rise.
    const glm::dvec3 focus = plan::pivot + glm::dvec3(camera.panX, camera.panY + 0.7 * ship.heave, camera.panZ);
    const Ray boom = {focus, backward};
    glm::dvec3 eye = boom.at(std::max(camera.distance, exitFromShip(boom, ship)));
    eye.y = camera.view == CameraView::Low ? sea.surfaceAt(eye).y + 2.2 : aboveWater(sea, eye, 1.5);

    // Riding the water may have moved the eye back in among the rigging.
    const Ray outward = {eye, {level.x, 0, level.y}};
    eye = outward.at(std::max(exitFromShip(outward, ship), 0.0));
    eye.y = aboveWater(sea, eye, 1.0);
    return facing(eye, focus - eye, skyward, camera.fov);
}

}  // namespace storm
