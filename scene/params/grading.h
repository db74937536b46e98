#pragma once

#include "scene/params/picture_groups.h"

namespace storm {

/// The curve and the tints, from a display value to the display colour that each channel makes of it.
glm::vec3 gradeValue(const Grade& grade, double value);

}  // namespace storm
