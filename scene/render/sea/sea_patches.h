#pragma once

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

/// The patches that tile the visible sea: the leaves of a quadtree that is fixed in the world, so the mesh stands
/// still while the camera moves. Cells grow with distance from the eye, but stay small around the ship.
struct SeaPatches {
    struct Wanted {
        Frustum frustum;
        /// How far the sea reaches from the eye.
        float radius;
        /// A factor for the size of cells, and how many metres the mesh may stray from the sea near the ship.
        float cell;
        float tolerance;
        /// Places where the water is marked, each an x, a z and a radius.
        std::span<const glm::vec3> marked;
    };

    /// Patches that are drawn alike, near to far. Each is a corner (x, z) and the size of its cells.
    struct Batch {
        /// Whether the ship may touch them or be mirrored in them, and whether they may be marked.
        bool isWithShip = false;
        bool isMarked = false;
        std::size_t triangles = 0;
        std::vector<glm::vec3> patches;
    };

    void choose(const Frame& frame, const Wanted& wanted);

    std::array<Batch, 8> batches;
    cells::CellRule rule = {};
};

/// A patch of 8 cells each way. They come in ever larger squares, so its first triangles make a smaller patch.
struct PatchGrid {
    PatchGrid();

    std::vector<glm::vec2> points;
    std::vector<std::uint32_t> corners;
};

}  // namespace storm
