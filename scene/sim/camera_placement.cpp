#include "scene/sim/camera_placement.h"

#include <algorithm>
#include <cmath>

#include "scene/base/bearing.h"
#include "scene/base/rounding.h"

namespace storm {

namespace {

constexpr double halfSensorHeight = 12;

double savedIn(const Range& range, double value) { return std::clamp(rounded(value), range.min, range.max); }

}  // namespace

Ray restingSight(const Camera& camera, const Vessel& vessel) {
    if (camera.view == CameraView::Map) {
        const Camera steep = {.azimuth = camera.azimuth, .elevation = Camera::elevations.max};
        return {vessel.size * glm::dvec3(camera.panX, camera.distance, camera.panZ), -backwardOf(steep)};
    }
    if (isAboard(camera.view)) return {eyeAboard(camera.view, vessel), -backwardOf(camera)};
    const glm::dvec3 target = targetOf(camera, vessel);
    glm::dvec3 eye = target + vessel.size * camera.distance * backwardOf(camera);
    eye.y = camera.view == CameraView::Low ? lowViewHeight : std::max({eye.y, lowestEye, extraEyeHeight(vessel)});
    return {eye, normalize(target - eye)};
}

Camera withEye(Camera camera, glm::dvec3 eye, const Vessel& vessel) {
    const glm::dvec3 offset = eye - targetOf(camera, vessel);
    const double level = std::hypot(offset.x, offset.z);
    const double azimuth = glm::degrees(std::atan2(offset.z, offset.x));
    camera.view = CameraView::Orbit;
    if (level > 1e-6 && std::abs(std::remainder(azimuth - camera.azimuth, 360)) > 1e-6)
        camera.azimuth = wrappedBearing(rounded(wrappedBearing(azimuth)));
    camera.elevation = savedIn(Camera::elevations, glm::degrees(std::atan2(offset.y, level)));
    camera.distance = savedIn(Camera::distances, length(offset) / vessel.size);
    return camera;
}

Camera withSight(Camera camera, const Ray& sight, const Vessel& vessel) {
    const double nearestTarget = 10 * vessel.size;
    const double farthest = vessel.size * Camera::distances.max - nearestTarget;
    glm::dvec3 eye =
        vessel.pivot + (sight.origin - vessel.pivot) * std::min(farthest / distance(sight.origin, vessel.pivot), 1.0);
    eye.y = std::max(eye.y, lowestEye);
    const glm::dvec3 pan =
        eye + sight.direction * std::max(dot(vessel.pivot - eye, sight.direction), nearestTarget) - vessel.pivot;
    camera.panX = savedIn(Camera::pans, pan.x / vessel.size);
    camera.panY = savedIn(Camera::pans, pan.y / vessel.size);
    camera.panZ = savedIn(Camera::pans, pan.z / vessel.size);
    return withEye(camera, eye, vessel);
}

Camera withDistance(Camera camera, double distance, const Vessel& vessel) {
    const double rise = (restingSight(camera, vessel).origin.y - targetOf(camera, vessel).y) / vessel.size;
    camera.distance = std::clamp(distance, Camera::distances.min, Camera::distances.max);
    if (camera.view == CameraView::Orbit && rise < 0 && -rise < camera.distance)
        camera.elevation = savedIn(Camera::elevations, glm::degrees(std::asin(rise / camera.distance)));
    return camera;
}

Camera framingShip(Camera camera, const Vessel& vessel) {
    const double height = restingSight(camera, vessel).origin.y;
    if (isAboard(camera.view)) camera.view = CameraView::Orbit;
    camera.panX = (vessel.centre.x - vessel.pivot.x) / vessel.size;
    camera.panY = (vessel.centre.y - vessel.pivot.y) / vessel.size;
    camera.panZ = (vessel.centre.z - vessel.pivot.z) / vessel.size;
    camera.distance =
        savedIn(Camera::distances, std::round(vessel.radius / vessel.size / std::sin(glm::radians(camera.fov) / 2)));
    // From high above, it keeps its angle and not its height.
    const double rise = (height - vessel.centre.y) / (vessel.size * camera.distance);
    if (camera.view == CameraView::Orbit && std::abs(rise) < 0.5)
        camera.elevation = rounded(glm::degrees(std::asin(rise)));
    return camera;
}

double focalLengthOf(double fov) { return halfSensorHeight / std::tan(glm::radians(fov) / 2); }

double fovOf(double focalLength) {
    return savedIn(Camera::lenses, glm::degrees(2 * std::atan(halfSensorHeight / focalLength)));
}

}  // namespace storm
