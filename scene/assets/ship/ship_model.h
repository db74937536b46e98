#pragma once

#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "scene/assets/mesh.h"
#include "scene/sim/sail_trim.h"

namespace storm {

/// A straight piece of rigging.
struct Rope {
    glm::vec3 from = {};
    glm::vec3 to = {};
    float radius = 0;
};

/// The wooden parts, sails and ropes of some rigging.
struct Rigging {
    Mesh mesh;
    /// Parts that are too small to see from a distance.
    Mesh details;
    std::vector<Rope> ropes;
};

/// Baked ambient occlusion around the hull, as a voxel grid from the corner `low` to `high`. Red is 255 inside solid
/// wood.
struct Occlusion {
    static constexpr glm::vec3 low = {-14, -1, -5};
    static constexpr glm::vec3 high = {17, 9, 5};
    static constexpr glm::ivec3 size = {155, 50, 50};
    std::vector<glm::u8vec4> voxels;
};

/// The parts of the ship that do not move.
struct ShipModel {
    Mesh mesh;
    /// Parts that are too small to see from a distance.
    Mesh details;
    /// The masts, with the fixed ropes that hold them.
    Rigging masts;
    /// Coarse meshes of the hull and of the masts, for the shadow and the reflection.
    Mesh outline;
    Mesh coarseMasts;
};

ShipModel buildShip();
Occlusion bakeOcclusion(const Mesh& mesh);

/// The yards, the sails and the ropes that move them.
Rigging buildSails(const SailTrim& trim, bool isCoarse);

/// Turns about the x axis, with its hub at the origin.
Mesh buildWheel();

/// The flag extends along +x, with the top of its fixed edge at the origin.
Mesh buildFlag();

/// A strip of no height that runs round the rail. The sea's shader raises its upper edge.
Mesh buildRailOutline();

}  // namespace storm
