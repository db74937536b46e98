#pragma once

#include <cstddef>
#include <glm/vec4.hpp>
#include <vector>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/waves/sea.h"

namespace storm {

/// The wave terms as a texture, for `sea/water.glsl`. It has a row for each sample spacing, which holds only the terms
/// that are long enough for that spacing. Their order matters, so they cannot just be sorted and cut off.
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
