#include "scene/preset/grading.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace storm {
namespace {

/// How far a tint is from the grey of the same brightness, for each channel.
glm::vec3 castOf(Color tint, double amount) {
    const glm::vec3 color = tint.display();
    return clamp(2 * static_cast<float>(amount) * (color - (color.r + color.g + color.b) / 3), -0.9F, 0.9F);
}

}  // namespace

glm::vec3 gradeValue(const Grade& grade, double value) {
    // The tints bend the response and leave black and white alone. With casts below 1, it can never fall.
    const double common = grade.curve.at(value);
    const glm::vec3 v = {grade.red.at(common), grade.green.at(common), grade.blue.at(common)};
    const glm::vec3 mid = v + v * (1.0F - v) * castOf(grade.midtones, grade.midtoneAmount);
    return mid + mid * (1.0F - mid) *
                     ((1.0F - mid) * castOf(grade.shadows, grade.shadowAmount) +
                      mid * castOf(grade.highlights, grade.highlightAmount));
}

glm::vec3 gradeColor(const Grade& grade, glm::vec3 color) {
    const glm::dvec3 root = sqrt(glm::convertSRGBToLinear(color));
    const glm::dvec3 saturated =
        clamp(mix(glm::dvec3(dot(root, {0.2126, 0.7152, 0.0722})), root, grade.saturation), 0.0, 1.0);
    for (int channel = 0; channel < 3; ++channel)
        color[channel] = gradeValue(grade, displayValueOf(saturated[channel]))[channel];
    return color * static_cast<float>(1 - grade.fade);
}

double displayValueOf(double root) { return glm::convertLinearToSRGB(glm::dvec3(root * root), 2.4).x; }

}  // namespace storm
