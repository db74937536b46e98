#pragma once

#include <bit>

#include "scene/render/gl/geometry.h"
#include "scene/render/sea/term_table.h"
#include "scene/render/uniforms.h"

namespace storm {

/// All that gives the sea's vertices their places: one grid, the patches that it is repeated over, and the waves.
class SeaMesh {
public:
    SeaMesh() {
        const PatchGrid grid;
        grid_.index(grid.corners);
        gl::fill(GL_ARRAY_BUFFER, grid_.vertices, grid.points);
        gl::layOut(grid_.array, instances_, {3}, 1);
        glVertexAttribDivisor(1, 1);
    }

    void fill(const Frame& frame, const SceneBlock& scene, const QualitySettings& quality,
              std::span<const glm::vec3> marked = {}) {
        patches_.choose(
            frame, {Frustum(scene.viewProjection), scene.seaRadius, quality.seaCell, quality.seaTolerance, marked});
        terms_.fill(frame.sea);
    }

    void bind(gl::Program& program) const {
        program.set("cellRule", std::bit_cast<std::array<glm::vec3, 2>>(patches_.rule));
        terms_.bind(program);
    }

    void draw(DrawStats& stats, const SeaPatches::Batch& batch) const {
        gl::fill(GL_ARRAY_BUFFER, instances_, batch.patches, GL_STREAM_DRAW);
        stats.draw(grid_.array, batch.triangles, true, 0, batch.patches.size());
    }

    [[nodiscard]] std::span<const SeaPatches::Batch> batches() const { return patches_.batches; }

private:
    Geometry grid_{2};
    gl::Buffer instances_;
    SeaPatches patches_;
    TermTable terms_;
};

}  // namespace storm
