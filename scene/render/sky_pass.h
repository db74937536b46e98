#pragma once

#include "scene/render/painter.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Clouds are dear and soft, so they are drawn small: once as the eye sees them, and once for the sea to mirror.
class SkyPass {
public:
    explicit SkyPass(const Tile<glm::vec4>& clouds);

    void prepare(Painter& painter, const Frame& frame, const SceneBlock& scene, const Target& target);
    /// Fills whatever nothing else has covered.
    void draw(Painter& painter, const SceneBlock& scene, glm::ivec2 size);

    [[nodiscard]] const gl::Texture& map() const { return map_.texture(); }

private:
    void setWeather(gl::Program& program, const Frame& frame);

    gl::Program viewProgram_{"clouds.vert", "clouds.frag"};
    gl::Program mapProgram_{"clouds.vert", "clouds.frag", "SKY_MAP"};
    gl::Program backdrop_{"screen.vert", "backdrop.frag"};
    gl::Texture clouds_;
    gl::Canvas view_{GL_RGBA16F};
    gl::Canvas map_{GL_RGBA16F};
};

}  // namespace storm
