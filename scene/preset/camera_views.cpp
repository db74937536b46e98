#include "scene/preset/camera_views.h"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace storm {

Camera inView(const Camera& camera, CameraView view, const Camera& outside) {
    constexpr Camera towardBow = {.azimuth = 180, .elevation = -4, .fov = 65};
    constexpr Camera overRail = {.azimuth = 238, .elevation = 6, .fov = 55};
    constexpr Camera overhead = {.azimuth = 90};
    if (view == camera.view) return camera;
    Camera moved = hasOwnAngles(camera.view) ? outside : camera;
    if (view == CameraView::Deck) moved = towardBow;
    if (view == CameraView::Bow) moved = overRail;
    if (view == CameraView::Map) moved = overhead;
    moved.view = view;
    moved.orbitSpeed = camera.orbitSpeed;
    return placedAt(moved, camera);
}

Camera placedAt(const Camera& view, const Camera& own) {
    Camera camera = view;
    for (const auto setting : Camera::lensSettings) camera.*setting = own.*setting;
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

bool movesCamera(const Animation& animation) { return std::ranges::any_of(animation.tracks, movesCameraBy); }

bool movesCameraBy(const Track& track) {
    const auto isKeyed = [&](double Camera::*setting) { return parameterOf(setting).path() == track.path; };
    return track.path.starts_with("camera.") && std::ranges::none_of(Camera::lensSettings, isKeyed);
}

std::string_view whyUnused(double Camera::*number, const Camera& camera) {
    const auto isAmong = [&](std::initializer_list<double Camera::*> numbers) {
        return std::ranges::count(numbers, number) > 0;
    };
    const bool isMap = camera.view == CameraView::Map;
    if (number == &Camera::grid && !isMap) return "only in Map view";
    if (number == &Camera::level && !isAboard(camera.view)) return "only on deck";
    if (number == &Camera::elevation && camera.view == CameraView::Low) return "not in Low view";
    if (isAboard(camera.view) &&
        isAmong({&Camera::distance, &Camera::orbitSpeed, &Camera::panX, &Camera::panY, &Camera::panZ}))
        return "not on deck";
    if (isMap && isAmong({&Camera::elevation, &Camera::orbitSpeed, &Camera::panY, &Camera::sway, &Camera::aperture,
                          &Camera::focus}))
        return "not in Map view";
    if (number == &Camera::focus && camera.aperture == 0) return "needs an aperture";
    return {};
}

const Parameter<Preset>& parameterOf(double Camera::*number) {
    std::string_view key;
    const auto match = [&](const auto& field) {
        if constexpr (std::is_same_v<decltype(field.member), double Camera::*>) {
            if (field.member == number) key = field.declaration.key;
        }
    };
    static constexpr auto fields = Camera::fields();
    std::apply([&](const auto&... each) { (match(each), ...); }, fields);
    return *findParameter("camera." + std::string(key));
}

}  // namespace storm
