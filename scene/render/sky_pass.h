#pragma once

#include "scene/render/cloud_volume.h"

namespace storm {

/// Clouds are dear and soft, so they get pictures of their own: one as the eye sees them, and one for the sea to
/// mirror.
class SkyPass {
public:
    void drawMap(const Take& take);
    void drawClouds(const Take& take);
    /// Puts the clouds behind all that has been drawn.
    void draw(const Take& take);

    [[nodiscard]] const gl::Texture& map() const { return map_.texture(); }

private:
    static void paintClouds(const Take& take, gl::Program& program);

    gl::SwitchedProgram seen_{"sky/view.vert", "sky/clouds.frag", "BILLOWS_AT_EACH_STEP"};
    gl::SwitchedProgram mirrored_{"sky/view.vert", "sky/clouds.frag", "BILLOWS_AT_EACH_STEP", "SKY_MAP"};
    gl::SwitchedProgram backdrop_{"sky/view.vert", "sky/backdrop.frag", "NIGHT"};
    gl::Sampler linear_ = gl::sampler(GL_LINEAR);
    gl::Canvas view_;
    /// Where that lies in the viewport, as a corner and a size.
    glm::vec4 span_ = {};
    gl::Canvas map_;
};

}  // namespace storm
