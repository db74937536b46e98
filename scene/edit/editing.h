#pragma once

#include "scene/preset/parameter.h"

namespace storm {

/// Whether a change of this parameter also changes others, as the dial and the camera's view do.
bool leadsOthers(const ParameterInfo& parameter);

/// Changes one parameter as a hand in the editor does: the value stops following the dial, the dial moves its sea,
/// a view frames itself, one foam level pushes the other along, and nothing jumps at `time`.
/// Returns what the user should be told, if anything.
std::string setParameter(Preset& preset, const Parameter<Preset>& parameter, const Value& value, double time);

}  // namespace storm
