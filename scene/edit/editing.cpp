#include "scene/edit/editing.h"

#include "scene/preset/camera_views.h"
#include "scene/preset/dial/dial.h"
#include "scene/preset/drift.h"

namespace storm {

namespace {

std::string adjustDial(Preset& preset, const ParameterInfo& parameter, const Beaufort& dial, double time) {
    // Setting Force asks for the dial's sea, even if the dial stands there already.
    if (parameter.key == "force") {
        turnDial(preset, dial, time);
        return {};
    }
    moveDial(preset, dial, time);
    if (parameter.key == "direction" || parameter.key.starts_with("drift") ||
        std::ranges::any_of(preset.waves, &Wave::follows))
        return {};
    return std::string(parameter.label) + " shapes only the terms that follow the dial, and this sea has none.";
}

}  // namespace

bool leadsOthers(const ParameterInfo& parameter) {
    return parameter.group == "beaufort" || parameter.path() == "camera.view"_path;
}

std::string setParameter(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time) {
    Preset changed = preset;
    parameter.set(changed, value);
    if (parameter.group == "beaufort") return adjustDial(preset, parameter, changed.beaufort, time);

    takeFromDial(changed, parameter);
    if (changed.camera.view != preset.camera.view) changed.camera = inView(preset.camera, changed.camera.view);
    if (parameter.path() == "foam.start"_path || parameter.path() == "foam.full"_path) {
        // A level that this one was pushing along goes back to the dial's.
        const Parameter<Preset>& other =
            *findParameter(parameter.key == "start" ? "foam.full"_path : "foam.start"_path);
        if (preset.foam.start == preset.foam.full && followsDial(preset, other)) handBack(changed, other);
        if (changed.foam.start > changed.foam.full) other.set(changed, value);
    }
    foldRates(preset, changed, time);
    preset = changed;
    return {};
}

}  // namespace storm
