#include "scene/params/grading.h"

#include <glm/glm.hpp>

namespace storm {
namespace {

/// How far a tint is from the grey of the same brightness, for each channel.
glm::vec3 castOf(Color tint) {
    const glm::vec3 color = tint.display();
    return clamp(2.0F * (color - (color.r + color.g + color.b) / 3), -0.9F, 0.9F);
}

}  // namespace

glm::vec3 gradeValue(const Grade& grade, double value) {
    // The tints bend the response and leave black and white alone. With casts below 1, it can never fall.
    const auto v = static_cast<float>(grade.curve.at(value));
    return v + v * (1 - v) * ((1 - v) * castOf(grade.shadows) + v * castOf(grade.highlights));
}

}  // namespace storm
