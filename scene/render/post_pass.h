#pragma once

#include <optional>

#include "scene/params/preset.h"
#include "scene/render/painter.h"
#include "scene/render/program.h"

namespace storm {

/// The framebuffer that the scene is drawn into, in linear light.
class LightBuffer {
public:
    void begin(glm::ivec2 size);
    /// Averages the samples of each pixel.
    const gl::Canvas& resolve();

private:
    gl::Framebuffer framebuffer_;
    gl::Renderbuffer color_;
    gl::Renderbuffer depth_;
    gl::Canvas resolved_{GL_RGBA16F};
    glm::ivec2 size_ = {};
};

/// From linear light to the finished picture.
class PostPass {
public:
    void draw(Painter& painter, const Grade& grade, const gl::Canvas& light, const Target& target);

private:
    const gl::Texture& bloom(Painter& painter, const gl::Canvas& light);
    void bake(const Grade& grade);

    gl::Program shrink_{"screen.vert", "bloom_shrink.frag"};
    gl::Program blur_{"screen.vert", "bloom_blur.frag"};
    gl::Program finish_{"screen.vert", "post.frag"};
    std::array<gl::Canvas, 3> shrunk_ = {gl::Canvas(GL_RGBA16F), gl::Canvas(GL_RGBA16F), gl::Canvas(GL_RGBA16F)};
    std::array<gl::Canvas, 2> blurred_ = {gl::Canvas(GL_RGBA16F), gl::Canvas(GL_RGBA16F)};
    gl::Texture gradeTable_;
    std::optional<Grade> baked_;
};

}  // namespace storm
