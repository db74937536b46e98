#pragma once

#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Clouds are dear and soft, so they are drawn small: once as the eye sees them, and once for the sea to mirror.
class SkyPass {
public:
    SkyPass();

    void prepare(Painter& painter, const Frame& frame, const SceneBlock& scene, glm::ivec2 size);
    /// Fills whatever nothing else has covered.
    void draw(Painter& painter);

    [[nodiscard]] const gl::Texture& map() const { return map_.texture(); }

private:
    void paintClouds(Painter& painter, gl::Program& program, const Frame& frame);

    gl::Program viewProgram_{"screen.vert", "clouds.frag"};
    gl::Program mapProgram_{"screen.vert", "clouds.frag", "SKY_MAP"};
    gl::Program backdrop_{"screen.vert", "backdrop.frag"};
    gl::Texture clouds_;
    gl::Canvas view_{GL_RGBA16F};
    gl::Canvas map_{GL_RGBA16F};
};

}  // namespace storm
