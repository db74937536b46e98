#pragma once

#include <bitset>

#include "scene/model/mesh.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The cells of the picture that may hold a hard edge: ship, creatures, and the sea against the sky. Smoothing only
/// these costs a fifth as much as smoothing all, and leaves the water's fine grain alone.
class EdgeCells {
public:
    static constexpr int columns = 80;
    static constexpr int rows = 45;
    /// Four for each quad, from 0 to 1 across the picture.
    using Corners = FixedList<glm::vec2, std::size_t{4} * columns * rows>;

    /// No cell has an edge.
    EdgeCells() = default;
    /// `outline` is the ship's.
    EdgeCells(const Frame& frame, const SceneBlock& scene, const Mesh& outline);

    /// Quads that cover the cells with edges, or all the others.
    void cover(bool withEdges, Corners& corners) const;

private:
    void markBox(glm::vec2 low, glm::vec2 high);
    void markBall(const SceneBlock& scene, glm::vec3 centre, float radius);
    void markShip(const SceneBlock& scene, const Mesh& outline);
    void markSkyline(const Sea& sea, const SceneBlock& scene);

    std::array<std::bitset<columns>, rows> marked_ = {};
};

}  // namespace storm
