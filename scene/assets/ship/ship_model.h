#pragma once

#include <glm/gtc/type_precision.hpp>

#include "scene/assets/mesh.h"
#include "scene/sim/sail_trim.h"

namespace storm {

/// A straight piece of rigging.
struct Rope {
    glm::vec3 from = {};
    glm::vec3 to = {};
    float radius = 0;
};

/// Timber and ropes.
struct Rigging {
    Mesh mesh;
    /// What is too small to see from afar.
    Mesh details;
    std::vector<Rope> ropes;
};

/// How much of the sky is hidden around the hull, from the corner `low` to `high`. Red is 255 within solid timber.
struct Occlusion {
    static constexpr glm::vec3 low = {-14, -1, -5};
    static constexpr glm::vec3 high = {17, 9, 5};
    static constexpr glm::ivec3 size = {155, 50, 50};
    std::vector<glm::u8vec4> voxels;
};

/// All of her that does not move.
struct ShipModel {
    Mesh mesh;
    /// What is too small to see from afar.
    Mesh details;
    /// With their standing rigging.
    Rigging masts;
    /// Hull and masts alone, and coarse, which is enough for her shadow and her reflection.
    Mesh outline;
    Mesh mastsOutline;
};

ShipModel buildShip();
Occlusion bakeOcclusion(const Mesh& mesh);

/// Her yards, her sails and the ropes that work them.
Rigging buildSails(const SailTrim& trim, bool isCoarse);

/// Turns about the x axis, with its hub at the origin.
Mesh buildWheel();

/// Flies along +x from the top of its hoist.
Mesh buildFlag();

/// A strip of no height that runs round the rail. The sea's shader raises its upper edge.
Mesh buildRailOutline();

}  // namespace storm
