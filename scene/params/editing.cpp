#include "scene/params/editing.h"

#include <cmath>
#include <glm/trigonometric.hpp>

#include "scene/params/dial.h"
#include "scene/params/motion.h"

namespace storm {

namespace {

constexpr std::array lensSettings = {&Camera::shutter, &Camera::aperture, &Camera::focus, &Camera::sway, &Camera::grid};

std::string adjustDial(Preset& preset, const ParameterInfo& parameter, const Beaufort& dial, double time) {
    // Setting Force asks for the dial's sea, even if the dial stands there already.
    if (parameter.key == "force") {
        turnDial(preset, dial, time);
        return {};
    }
    moveDial(preset, dial, time);
    if (parameter.key == "direction" || std::ranges::any_of(preset.waves, &Wave::follows)) return {};
    return std::string(parameter.label) + " shapes only the terms that follow the dial, and this sea has none.";
}

}  // namespace

bool leadsOthers(const ParameterInfo& parameter) {
    return parameter.group == "beaufort" || parameter.path() == "camera.view";
}

std::string adjust(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time) {
    Preset changed = preset;
    parameter.set(changed, value);
    if (parameter.group == "beaufort") return adjustDial(preset, parameter, changed.beaufort, time);

    takeFromDial(changed, parameter);
    if (changed.camera.view != preset.camera.view) changed.camera = inView(preset.camera, changed.camera.view);
    if (parameter.path() == "foam.start" || parameter.path() == "foam.full") {
        // A level that this one was pushing along goes back to the dial's.
        const Parameter<Preset>& other = *parameterAt(parameter.key == "start" ? "foam.full" : "foam.start");
        if (preset.foam.start == preset.foam.full && followsDial(preset, other)) handBack(changed, other);
        if (changed.foam.start > changed.foam.full) other.set(changed, value);
    }
    foldRates(preset, changed, time);
    preset = changed;
    return {};
}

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
