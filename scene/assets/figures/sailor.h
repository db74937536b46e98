#pragma once

#include <array>
#include <glm/glm.hpp>

#include "scene/assets/figures/figures.h"
#include "scene/assets/mesh.h"

namespace storm {

/// The targets for a sailor's body, in world space. Inverse kinematics places the knees and elbows.
struct Stance {
    /// Transforms at the hips and at the base of the neck, each with x forward and y up.
    glm::mat4 pelvis;
    glm::mat4 chest;
    glm::vec3 gaze;
    /// The left, and then the right.
    std::array<glm::vec3, 2> feet;
    std::array<glm::vec3, 2> hands;
    /// The tilt of the head toward the right shoulder, in radians.
    float tilt = 0;
};

/// A sailor is 1.78 m tall, with the hips and the base of the neck at these heights.
inline constexpr float hipHeight = 0.94F;
inline constexpr float neckHeight = 1.5F;

/// The neck, face and hat, with the base of the neck at the origin.
void buildSailorHead(Mesh& mesh, CrewRole role);

/// With `onlyArms`, the rest of the body is shrunk to nothing, for the first-person view.
Skeleton poseSailor(const Stance& stance, bool onlyArms = false);

}  // namespace storm
