#pragma once

#include "scene/render/layers.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The glow around bright things. It is blurred at one height whatever the picture's, so it looks the same at any size.
class BloomPass {
public:
    void draw(Painter& painter, const Layers& layers, const SceneBlock& scene, double strength, Quality quality);
    [[nodiscard]] const gl::Texture& glow() const { return blurred_.back().texture(); }

private:
    gl::Program shrink_{"screen.vert", "bloom_shrink.frag"};
    gl::Program blur_{"screen.vert", "bloom_blur.frag"};
    std::array<gl::Canvas, 3> shrunk_;
    std::array<gl::Canvas, 2> blurred_;
};

}  // namespace storm
