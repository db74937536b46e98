#pragma once

#include <vector>

#include "scene/model/frustum.h"
#include "scene/render/uniforms.h"

namespace storm {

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
    void select(const SceneBlock& scene, const Sea& sea, const Target& target);

    /// The patches close to the eye; those that may mirror the ship; those that splashes and creatures may mark; those
    /// that the hull may touch; and the rest. That is roughly their order from the eye.
    enum class Zone { Close, Mirroring, Near, BesideShip, Open };
    [[nodiscard]] std::span<const Batch> batches(Zone zone) const { return zones_[static_cast<std::size_t>(zone)]; }
    /// What the vertex shader needs to repeat `cellSizeOver`.
    [[nodiscard]] glm::vec4 density() const { return density_; }
    [[nodiscard]] float largestNearCell() const { return largestFullSide / static_cast<float>(fullCells_); }

private:
    /// Larger patches are never full, which lets cells grow twice as fast. Most of the mesh would otherwise fill a few
    /// rows of pixels.
    static constexpr float largestFullSide = 32;

    void visit(glm::vec2 corner, float side);
    [[nodiscard]] float cellSizeOver(glm::vec2 corner, float side) const;
    [[nodiscard]] Zone zoneOf(glm::vec2 corner, float side) const;
    [[nodiscard]] bool isVisible(glm::vec2 corner, float side) const;

    /// Each has full patches, and then those with half as many cells a side.
    std::array<std::array<Batch, 2>, 5> zones_;
    Frustum frustum_;
    glm::vec4 density_ = {};
    glm::vec2 eye_ = {};
    std::uint32_t fullCells_ = 8;
    float eyeHeight_ = 0;
    const Sea* sea_ = nullptr;
    float reach_ = 0;
    float steepness_ = 0;
    float radius_ = 0;
    bool hasShip_ = false;
};

}  // namespace storm
