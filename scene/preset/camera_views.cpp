#include "scene/preset/camera_views.h"

#include <cmath>
#include <glm/trigonometric.hpp>

#include "scene/preset/parameter.h"

namespace storm {

namespace {

constexpr std::array lensSettings = {&Camera::shutter, &Camera::aperture, &Camera::focus, &Camera::sway, &Camera::grid};

}  // namespace

Camera inView(const Camera& camera, CameraView view, const Camera& ashore) {
    constexpr Camera towardBow = {.azimuth = 180, .elevation = -4, .fov = 65};
    constexpr Camera overRail = {.azimuth = 238, .elevation = 6, .fov = 55};
    constexpr Camera overhead = {.azimuth = 90};
    const Camera& afloat = hasOwnAngles(camera.view) ? ashore : camera;
    Camera moved = view == camera.view        ? camera
                   : view == CameraView::Deck ? towardBow
                   : view == CameraView::Bow  ? overRail
                   : view == CameraView::Map  ? overhead
                                              : afloat;
    moved.view = view;
    moved.orbitSpeed = camera.orbitSpeed;
    return placedAt(moved, camera);
}

Camera placedAt(const Camera& view, const Camera& own) {
    Camera camera = view;
    for (const auto setting : lensSettings) camera.*setting = own.*setting;
    return camera;
}

Camera lowAsOrbit(Camera low) {
    // How far the low eye is below the point of the ship that it looks at.
    constexpr double drop = 6.3;
    low.view = CameraView::Orbit;
    low.elevation = std::round(glm::degrees(std::atan2(-drop - low.panY, low.distance)) * 10) / 10;
    low.elevation = std::clamp(low.elevation, Camera::elevations.min, Camera::elevations.max);
    return low;
}

bool movesCamera(const Animation& animation) {
    return std::ranges::any_of(animation.tracks, [](const Track& track) {
        constexpr std::array<std::string_view, 5> lens = {"shutter", "aperture", "focus", "sway", "grid"};
        return track.path.starts_with("camera.") && std::ranges::count(lens, parameterAt(track.path)->key) == 0;
    });
}

}  // namespace storm
