#include "scene/params/editing.h"

#include "scene/params/beaufort.h"
#include "scene/params/motion.h"

namespace storm {

void adjust(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time) {
    Preset changed = preset;
    parameter.set(changed, value);
    if (changed.beaufort != preset.beaufort) return turnDial(preset, changed.beaufort, time);

    Foam& foam = changed.foam;
    if (foam.start > foam.full) foam.start = foam.full = std::get<double>(value);
    foldRates(preset, changed, time);
    preset = changed;
}

}  // namespace storm
