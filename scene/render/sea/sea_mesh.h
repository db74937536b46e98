#pragma once

#include <glm/vec3.hpp>
#include <span>

#include "scene/render/gl/draw_submitter.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/quality.h"
#include "scene/render/sea/sea_patches.h"
#include "scene/render/sea/term_table.h"
#include "scene/render/uniforms.h"
#include "scene/sim/frame.h"

namespace storm {

/// All that places the sea's vertices: one grid, the patches that it is instanced over, and the waves.
class SeaMesh {
public:
    SeaMesh();

    /// Chooses the patches for this view. `decalBounds` are circles (x, z, radius) around the foam decals.
    void update(const Frame& frame, const SceneBlock& scene, const QualitySettings& quality,
                std::span<const glm::vec3> decalBounds = {});

    /// Sets the uniforms of `sea/vertex.glsl` and `sea/water.glsl`.
    void bind(gl::ActiveProgram& program) const;
    [[nodiscard]] std::span<const SeaPatches::Batch> batches() const { return patches_.batches; }
    void draw(DrawSubmitter& submitter, const SeaPatches::Batch& batch) const;

private:
    Geometry grid_{2};
    gl::Buffer instances_;
    SeaPatches patches_;
    TermTable terms_;
};

}  // namespace storm
