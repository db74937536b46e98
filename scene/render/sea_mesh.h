#pragma once

#include "scene/render/geometry.h"
#include "scene/render/take.h"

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
class SeaMesh {
public:
    /// Patches that are drawn alike, near to far. Each is a corner (x, z) and the size of its cells.
    struct Batch {
        /// Whether the ship may touch them or be mirrored in them, and whether they may be marked.
        bool isWithShip = false;
        bool isMarked = false;
        std::size_t triangles = 0;
        std::vector<glm::vec3> patches;
    };

    SeaMesh();
    /// Each of the `marked` places is an x, a z and a radius.
    void select(const SceneBlock& scene, const Sea& sea, const Detail& detail, std::span<const glm::vec3> marked = {});
    /// Tells the vertex shader the rule by which the cells were sized.
    void bind(const gl::Program& program) const;
    void draw(Painter& painter, const Batch& batch) const;

    [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

private:
    std::array<Batch, 8> batches_;
    cells::CellRule rule_ = {};
    Geometry grid_{3};
};

}  // namespace storm
