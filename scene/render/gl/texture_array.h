#pragma once

#include <span>
#include <string_view>

#include "scene/assets/textures/mipmaps.h"
#include "scene/render/gl/gl.h"
#include "scene/render/gl/program.h"
#include "scene/render/quality.h"

namespace storm {

/// A mipmapped 2D array texture whose layers tile.
class TextureArray {
public:
    explicit TextureArray(std::span<const MipChain> layers);

    /// Sets the sampler of that name, and the uniform of `lib/texture_array.glsl`.
    void bind(gl::ActiveProgram& program, std::string_view name, const QualitySettings& quality) const;

private:
    gl::Texture texture_;
    gl::Sampler bilinear_{GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT};
    gl::Sampler trilinear_{GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT};
    bool isAnisotropic_;
};

}  // namespace storm
