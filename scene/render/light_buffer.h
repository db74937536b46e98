#pragma once

#include "scene/render/gl.h"
#include "scene/render/target.h"

namespace storm {

/// The framebuffer that the scene is drawn into, in linear light. It starts clear, and the sky is put behind it later.
class LightBuffer {
public:
    void begin(glm::ivec2 size, Quality quality);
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
