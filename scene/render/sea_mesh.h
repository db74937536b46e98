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

    SeaMesh();
    void select(const SceneBlock& scene, const Sea& sea, const Target& target);

    /// The patches close to the eye; those that may mirror the ship; those that splashes and creatures
    /// may mark; those that the hull may touch; the rest of the large ones; and the far ones. That is roughly their
    /// order from the eye.
    enum class Zone { Close, Mirroring, Near, BesideShip, Open, Far };
    /// Near to far.
    [[nodiscard]] std::span<const Patch> patches(Zone zone) const { return zones_[static_cast<std::size_t>(zone)]; }
    /// Far off, patches of half as many cells let those grow twice as fast. Most of the mesh would otherwise fill a few
    /// rows of pixels.
    [[nodiscard]] std::uint32_t cellsPerSide(Zone zone) const {
        return zone == Zone::Far ? nearCells_ / 2 : nearCells_;
    }
    /// What the vertex shader needs to repeat `cellSizeOver`.
    [[nodiscard]] glm::vec4 density() const { return density_; }
    [[nodiscard]] float largestNearCell() const { return largestNearSide / static_cast<float>(nearCells_); }

private:
    /// Larger patches are far ones.
    static constexpr float largestNearSide = 32;

    void visit(glm::vec2 corner, float side);
    [[nodiscard]] float cellSizeOver(glm::vec2 corner, float side) const;
    [[nodiscard]] Zone zoneOf(glm::vec2 corner, float side) const;
    [[nodiscard]] bool isVisible(glm::vec2 corner, float side) const;

    std::array<std::vector<Patch>, 6> zones_;
    Frustum frustum_;
    glm::vec4 density_ = {};
    glm::vec2 eye_ = {};
    std::uint32_t nearCells_ = 8;
    float eyeHeight_ = 0;
    const Sea* sea_ = nullptr;
    float reach_ = 0;
    float steepness_ = 0;
    float radius_ = 0;
    bool hasShip_ = false;
};

}  // namespace storm
