#include "scene/params/editing.h"

#include "scene/params/dial.h"
#include "scene/params/motion.h"

namespace storm {

bool leadsOthers(const ParameterInfo& parameter) {
    return parameter.group == "beaufort" || parameter.path() == "camera.view";
}

std::string adjust(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time) {
    Preset changed = preset;
    parameter.set(changed, value);
    if (changed.beaufort != preset.beaufort || parameter.path() == "beaufort.force")
        return turnDial(preset, changed.beaufort, time);

    if (changed.camera.view != preset.camera.view) changed.camera = inView(preset.camera, changed.camera.view);
    Foam& foam = changed.foam;
    if (foam.start > foam.full) foam.start = foam.full = std::get<double>(value);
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
    for (const auto kept :
         {&Camera::orbitSpeed, &Camera::shutter, &Camera::aperture, &Camera::focus, &Camera::sway, &Camera::grid})
        moved.*kept = camera.*kept;
    return moved;
}

}  // namespace storm
