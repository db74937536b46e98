#pragma once

#include <variant>

#include "scene/base/curve.h"
#include "scene/preset/groups/sea.h"

namespace storm {

/// Numbers, whole numbers and the index of a choice all travel as doubles. Only a key holds a list of terms.
using Value = std::variant<double, bool, std::string, Color, Curve, std::vector<Wave>>;

}  // namespace storm
