#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

namespace cells {
using glm::max;
using glm::min;
using std::exp2;
#define SHARED inline
#include "shaders/sea/cells.glsl"
#undef SHARED
}  // namespace cells

/// The patches that tile the visible sea, chosen as in CDLOD (continuous distance-dependent level of detail). They are
/// the leaves of a quadtree that is fixed in the world, so the mesh stands still while the camera moves. Cells grow
/// with distance from the eye, but stay small around the ship.
struct SeaPatches {
    struct Request {
        Frustum frustum;
        /// How far the sea reaches from the eye.
        float radius;
        /// A factor for the size of cells, and the error in metres that the mesh may have near the ship.
        float cell;
        float tolerance;
        /// Cells near the ship grow where the eye would see that error under less than this many radians.
        float angularTolerance;
        /// The bounding circles of the foam decals, each as x, z and radius.
        std::span<const glm::vec3> marked;
        /// The size at which the search for a cell stops.

        float minCell;
    };

    /// Patches for one instanced draw call, near to far. Each is a corner (x, z) and the size of its cells.
    struct Batch {
        /// Whether the ship or its reflection may touch them, and whether a foam decal may.
        bool isNearShip = false;
        bool hasDecals = false;
        std::size_t triangles = 0;
        std::vector<glm::vec3> patches;
    };

    void choose(const Frame& frame, const Request& request);

    std::array<Batch, 8> batches;
    cells::CellRule rule = {};
};

/// The mesh of one patch, with 8 × 8 cells. The cells are ordered in growing squares, so the first triangles alone make
/// a smaller patch.
struct PatchGrid {
    PatchGrid();

    std::vector<glm::vec2> points;
    std::vector<std::uint32_t> corners;
};

}  // namespace storm
