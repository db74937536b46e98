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
    std::vector<Rope> ropes;
};

ShipModel buildShip();

/// Flies along +x from the top of its hoist.
Mesh buildFlag();

}  // namespace storm
