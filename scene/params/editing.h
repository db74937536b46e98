#pragma once

#include "scene/params/parameter.h"

namespace storm {

/// Changes one parameter as a hand in the editor does: the dial writes its sea, one foam level pushes the other
/// along, and nothing jumps at `time`.
void adjust(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time);

}  // namespace storm
