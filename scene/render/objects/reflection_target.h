#pragma once

#include <glm/mat4x4.hpp>

#include "scene/render/gl/gl.h"
#include "scene/render/gl/render_target.h"
#include "scene/render/pass_context.h"

namespace storm {

/// The image of the ship that the sea reflects. It is an impostor: a square that stands upright and faces the eye.
class ReflectionTarget {
public:
    /// Binds and clears it. Returns the view-projection matrix to draw with.
    glm::mat4 begin(const PassContext& context);
    /// Returns the finished image.
    [[nodiscard]] const gl::Texture& finish(const PassContext& context) const;

    [[nodiscard]] int size() const { return target_.size().x; }

private:
    gl::RenderTarget target_{GL_RGBA16F, GL_DEPTH_COMPONENT16};
};

}  // namespace storm
