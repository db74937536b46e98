#pragma once

#include <cstddef>
#include <glm/vec4.hpp>
#include <vector>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/waves/sea.h"

namespace storm {

/// The wave terms as a texture, for `sea/terms.glsl`. It has a row for each sample spacing, which holds only the terms
/// that are long enough for that spacing. Vertices need them in their given order, and pixels from short to long, so
/// each row is there twice.
class TermTable {
public:
    void update(const Sea& sea);
    void bind(gl::ActiveProgram& program) const;

private:
    gl::Texture texture_;
    gl::Sampler nearest_{GL_NEAREST};
    std::vector<glm::vec4> texels_;
    std::size_t width_ = 1;
    double shortestBreaker_ = 0;
};

}  // namespace storm
