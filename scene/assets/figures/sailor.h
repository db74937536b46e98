#pragma once

#include "scene/assets/figures/figures.h"

namespace storm {

/// Where a man's parts are wanted, in the world. His knees and elbows follow.
struct Stance {
    /// At his hips and at the foot of his neck, each with x forward and y up.
    glm::mat4 pelvis;
    glm::mat4 chest;
    glm::vec3 gaze;
    /// The left, and then the right.
    std::array<glm::vec3, 2> feet;
    std::array<glm::vec3, 2> hands;
    /// Of his head toward his right shoulder, in radians.
    float tilt = 0;
};

/// A man stands 1.78 m, with his hips and the foot of his neck at these heights.
inline constexpr float hipHeight = 0.94F;
inline constexpr float neckHeight = 1.5F;

/// His neck, face and hat, about the foot of his neck.
void buildHeadOf(Mesh& mesh, CrewRole role);

/// With `onlyArms`, the rest of him is shrunk to nothing, for a view from his own eyes.
Skeleton poseSailor(const Stance& stance, bool onlyArms = false);

}  // namespace storm
