#pragma once

#include <glm/vec4.hpp>

#include "scene/render/gl.h"
#include "scene/render/target.h"

namespace storm {

/// The framebuffer that the scene is drawn into, in linear light.
class LightBuffer {
public:
    void begin(glm::ivec2 size, Quality quality, glm::vec4 background);
    /// Averages the samples of each pixel, if there are several.
    void resolve();
    [[nodiscard]] const gl::Canvas& resolved() const { return resolved_; }

private:
    gl::Canvas resolved_;
    gl::Framebuffer framebuffer_;
    gl::Renderbuffer samples_;
    gl::Renderbuffer depth_;
    Quality quality_ = Quality::Standard;
};

}  // namespace storm
