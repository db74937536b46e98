#pragma once

#include "scene/render/painter.h"
#include "scene/render/program.h"

namespace storm {

/// The glow around bright things. It is blurred at one height whatever the picture's, so it looks the same at any size.
class BloomPass {
public:
    void draw(Painter& painter, const gl::Canvas& light, double strength);
    [[nodiscard]] const gl::Texture& glow() const { return blurred_.back().texture(); }

private:
    gl::Program shrink_{"screen.vert", "bloom_shrink.frag"};
    gl::Program blur_{"screen.vert", "bloom_blur.frag"};
    std::array<gl::Canvas, 3> shrunk_ = {gl::Canvas(GL_RGBA16F), gl::Canvas(GL_RGBA16F), gl::Canvas(GL_RGBA16F)};
    std::array<gl::Canvas, 2> blurred_ = {gl::Canvas(GL_RGBA16F), gl::Canvas(GL_RGBA16F)};
};

}  // namespace storm
