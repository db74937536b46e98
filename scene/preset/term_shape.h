#pragma once

#include <string_view>
#include <vector>

#include "scene/preset/parameter.h"

namespace storm {

/// A term's height, length, direction and period. Each setter leaves the other three as they are.
const std::vector<Parameter<Wave>>& termShapeParameters();

/// The one of those that a key names, in any spelling, or null.
const Parameter<Wave>* findTermShapeParameter(std::string_view key);

}  // namespace storm
