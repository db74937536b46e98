#pragma once

#include "scene/model/mesh.h"

namespace storm {

/// A straight piece of rigging.
struct Rope {
    glm::vec3 from = {};
    glm::vec3 to = {};
    float radius = 0;
};

struct ShipModel {
    Mesh mesh;
    /// The first indices hold hull, masts and sails alone, which is enough for her shadow and her reflection.
    std::size_t silhouetteIndices = 0;
    std::vector<Rope> ropes;
};

/// A sphere that holds all of her.
inline constexpr glm::vec3 shipCentre = {3, 10, 0};
inline constexpr float shipRadius = 19;
inline constexpr glm::vec3 flagHoist = {-0.05F, 25.3F, 0};

ShipModel buildShip();

/// Flies along +x from the top of its hoist.
Mesh buildFlag();

}  // namespace storm
