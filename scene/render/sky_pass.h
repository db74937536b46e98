#pragma once

#include "scene/model/noise.h"
#include "scene/render/program.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Clouds are dear and soft, so they get pictures of their own: one as the eye sees them, and one for the sea to
/// mirror.
class SkyPass {
public:
    explicit SkyPass(const Tile<glm::vec4>& clouds);

    void drawMap(const Take& take);
    void drawClouds(const Take& take);
    /// Puts the clouds behind all that has been drawn.
    void draw(const Take& take);

    [[nodiscard]] const gl::Texture& map() const { return map_.texture(); }

private:
    void paintClouds(const Take& take, bool isMap);

    gl::SwitchedProgram clouds_{"lib/screen.vert", "sky/clouds.frag", "SKY_MAP"};
    gl::Program backdrop_{"lib/screen.vert", "sky/backdrop.frag"};
    gl::Sampler tiled_ = gl::sampler(GL_LINEAR, GL_REPEAT);
    gl::Sampler linear_ = gl::sampler(GL_LINEAR);
    gl::Texture thickness_;
    gl::Canvas view_;
    gl::Canvas map_;
};

}  // namespace storm
