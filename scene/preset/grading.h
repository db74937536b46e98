#pragma once

#include "scene/preset/groups/picture.h"

namespace storm {

/// The curve and the tints, from a display value to the display colour that each channel makes of it.
glm::vec3 gradeValue(const Grade& grade, double value);

/// The whole grade, from display values to display values: saturation, the curve and the tints.
glm::vec3 gradeColor(const Grade& grade, glm::vec3 color);

/// Shaders grade the square root of the light, which is cheaper than sRGB and close to it.
double displayValueOf(double root);

}  // namespace storm
