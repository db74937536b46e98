#pragma once

#include <vector>

#include "scene/model/frustum.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

namespace cells {
using glm::max;
using glm::min;
using std::exp2;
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
    /// Each of the `marked` places is an x, a z and a radius.
    void select(const SceneBlock& scene, const Sea& sea, const Detail& detail, std::span<const glm::vec3> marked = {});

    /// Patches are sorted by whether the ship may touch them or be mirrored in them, and whether they may be marked.
    enum class Zone { WithShip, WithShipMarked, Open, OpenMarked };
    static constexpr std::array<Zone, 4> zones = {Zone::WithShip, Zone::WithShipMarked, Zone::Open, Zone::OpenMarked};
    [[nodiscard]] std::span<const Batch> batches(Zone zone) const { return zones_[static_cast<std::size_t>(zone)]; }
    /// Tells the vertex shader how to repeat `cellSizeOver`.
    void bind(const gl::Program& program) const;

private:
    void visit(glm::vec2 corner, float side);
    [[nodiscard]] float cellSizeOver(glm::vec2 corner, float side) const;
    [[nodiscard]] Zone zoneOf(glm::vec2 corner, float side) const;
    [[nodiscard]] bool isWithShip(glm::vec2 corner, float side) const;
    [[nodiscard]] bool isVisible(glm::vec2 corner, float side) const;

    /// Each has full patches, and then those with half as many cells a side.
    std::array<std::array<Batch, 2>, zones.size()> zones_;
    Frustum frustum_;
    cells::CellRule rule_ = {};
    glm::vec2 eye_ = {};
    std::uint32_t fullCells_ = 8;
    /// Larger patches are never full, which lets cells grow twice as fast. Most of the mesh would otherwise fill a few
    /// rows of pixels.
    float largestFullSide_ = 0;
    /// Near enough to the sea for choosing patches.
    Sea swell_;
    FixedList<glm::vec3, 48> markedAtRest_;
    float reach_ = 0;
    /// How far the waves may carry the water sideways.
    float sway_ = 0;
    /// The place of rest of the water that is under the ship.
    glm::vec2 underShip_ = {};
    float steepness_ = 0;
    float radius_ = 0;
    bool hasShip_ = false;
};

}  // namespace storm
