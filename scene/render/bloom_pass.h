#pragma once

#include "scene/params/picture_groups.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"

namespace storm {

/// The glow around bright things. It is blurred at one height whatever the picture's, so it looks the same at any size.
class BloomPass {
public:
    /// In a panorama, it `wrapsRound` from one side to the other.
    void draw(Painter& painter, const gl::Canvas& light, const Grade& grade, bool wrapsRound);
    [[nodiscard]] const gl::Sampler& sampler() const { return linear_; }
    [[nodiscard]] const gl::Texture& glow() const { return blurred_.back().texture(); }

private:
    gl::Program shrink_{"lib/screen.vert", "develop/bloom_shrink.frag"};
    gl::Program blur_{"lib/screen.vert", "develop/bloom_blur.frag"};
    gl::Sampler linear_ = gl::sampler(GL_LINEAR);
    std::array<gl::Canvas, 3> shrunk_;
    std::array<gl::Canvas, 2> blurred_;
};

}  // namespace storm
