#pragma once

#include "scene/model/hull_shape.h"
#include "scene/render/gl/geometry.h"
#include "scene/render/gl/program.h"

namespace storm {

/// What the sea needs of a model's hull, on the GPU.
class HullBuffers {
public:
    void upload(const HullShape& hull);

    /// Sets the uniforms of `sea/near_ship.glsl`.
    void bind(gl::ActiveProgram& program) const;
    /// Like that of `buildRailOutline`.
    [[nodiscard]] const MeshBuffers& railOutline() const { return railOutline_; }

private:
    gl::Texture offsets_;
    gl::Sampler linear_{GL_LINEAR};
    glm::vec4 box_ = {};
    MeshBuffers railOutline_;
};

}  // namespace storm
