#pragma once

#include <vector>

#include "scene/model/frustum.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

namespace cells {
using glm::max;
using glm::min;
#define SHARED inline
#include "shaders/sea/cells.glsl"
#undef SHARED
}  // namespace cells

/// Chooses the patches that tile the visible sea: the leaves of a quadtree that is fixed in the world, so the mesh
/// stands still while the camera moves. Cells grow with distance from the eye, but stay small around the ship.
class SeaMesh {
public:
    /// A patch's corner (x, z), and the size of its cells.
    using Patch = glm::vec3;
    /// Patches that have the same number of cells, near to far.
    struct Batch {
        std::uint32_t cellsPerSide = 0;
        std::vector<Patch> patches;
    };

    SeaMesh();
    void select(const SceneBlock& scene, const Sea& sea, const Detail& detail);

    /// The patches that the ship may touch or be mirrored in; those that splashes and creatures may mark; and the rest.
    enum class Zone { WithShip, Marked, Open };
    static constexpr std::array<Zone, 3> zones = {Zone::WithShip, Zone::Marked, Zone::Open};
    [[nodiscard]] std::span<const Batch> batches(Zone zone) const { return zones_[static_cast<std::size_t>(zone)]; }
    /// Tells the vertex shader how to repeat `cellSizeOver`.
    void bind(const gl::Program& program) const;

private:
    /// Larger patches are never full, which lets cells grow twice as fast. Most of the mesh would otherwise fill a few
    /// rows of pixels.
    static constexpr float largestFullSide = 32;

    void visit(glm::vec2 corner, float side);
    [[nodiscard]] float cellSizeOver(glm::vec2 corner, float side) const;
    [[nodiscard]] Zone zoneOf(glm::vec2 corner, float side) const;
    [[nodiscard]] bool isVisible(glm::vec2 corner, float side) const;

    /// Each has full patches, and then those with half as many cells a side.
    std::array<std::array<Batch, 2>, zones.size()> zones_;
    Frustum frustum_;
    cells::CellRule rule_ = {};
    glm::vec2 eye_ = {};
    std::uint32_t fullCells_ = 8;
    const Sea* sea_ = nullptr;
    float reach_ = 0;
    float steepness_ = 0;
    float radius_ = 0;
    bool hasShip_ = false;
};

}  // namespace storm
