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
    /// Hull, masts and sails alone, and coarse, which is enough for her shadow and her reflection.
    Mesh outline;
    /// Those of the outline, but for the hull's.
    std::vector<Mesh::Edge> rigEdges;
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
