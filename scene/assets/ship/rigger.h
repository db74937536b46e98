#pragma once

#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"

// What the standing rigging (which holds the masts) and the running rigging (which moves the sails) have in common.
namespace storm::rig {

inline constexpr glm::vec3 up = {0, 1, 0};
inline constexpr float stayRadius = 0.036F;
inline constexpr float shroudRadius = 0.024F;
inline constexpr float lineRadius = 0.014F;

/// Points on a mast. All three masts have the same proportions.
struct Mast : plan::Mast {
    [[nodiscard]] glm::vec3 at(float height) const {
        return {x, plan::mastStep + (height - plan::mastStep) * scale, 0};
    }
    [[nodiscard]] glm::vec3 top() const { return at(plan::mastTop); }
    [[nodiscard]] glm::vec3 crosstrees() const { return at(plan::crosstrees) + glm::vec3(0.25F, 0, 0); }
    [[nodiscard]] glm::vec3 truck() const { return at(plan::truck) + glm::vec3(0.25F, 0, 0); }
    [[nodiscard]] glm::vec3 channel(float aft, float side) const {
        return hull::point(hull::alongAt(x - 0.7F - aft * 0.55F * static_cast<float>(shrouds)), channelDrop, side,
                           0.42F);
    }
};

inline constexpr Mast fore = {plan::foremast};
inline constexpr Mast mainmast = {plan::mainmast};
inline constexpr Mast mizzen = {plan::mizzen};

/// Adds a rope that hangs in a parabola, `sag` metres low at its middle.
inline void addRope(Rigging& rigging, glm::vec3 from, glm::vec3 to, float radius, float sag = 0) {
    const int pieces = sag > 0 ? 6 : 1;
    const auto at = [&](int i) {
        const float u = spread(i, pieces + 1);
        return mix(from, to, u) - up * (4 * sag * u * (1 - u));
    };
    for (int i = 0; i < pieces; ++i) rigging.ropes.push_back({at(i), at(i + 1), radius});
}

/// Adds a pulley block at `position`, which points at `toward`.
inline void addPulley(Mesh& mesh, glm::vec3 position, glm::vec3 toward) {
    const glm::vec3 direction = normalize(toward - position);
    mesh.lathe(position, {{0, 0}, {0.06F, 0.04F}, {0.085F, 0.14F}, {0.06F, 0.25F}, {0, 0.3F}}, 6, timber::oak,
               direction);
    mesh.lathe(position, {{0.087F, 0.12F}, {0.087F, 0.16F}}, 6, timber::tarred, direction);
}

}  // namespace storm::rig
