#pragma once

#include <vector>

#include "scene/render/sea_mesh.h"
#include "scene/sim/sea.h"

namespace storm {

/// The terms, as `sea/water.glsl` reads them: a row for each spacing of samples, which holds only those that are long
/// enough for it. Their order matters, so they cannot just be sorted and cut off.
class TermTable {
public:
    void fill(const Sea& sea);
    void bind(gl::Program& program) const {
        program.set("termTable", texture_, nearest_);
        program.set("termColumn", cells::TERM_ROWS / static_cast<double>(texels_.size()));
        program.set("shortestBreaker", shortestBreaker_);
    }

private:
    gl::Texture texture_;
    gl::Sampler nearest_ = gl::sampler(GL_NEAREST);
    std::vector<glm::vec4> texels_;
    double shortestBreaker_ = 0;
};

}  // namespace storm
