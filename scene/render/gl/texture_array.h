#pragma once

#include "scene/assets/textures/textures.h"
#include "scene/render/gl/program.h"
#include "scene/render/quality.h"

namespace storm {

/// Layers of a texture that tiles, with their mipmaps.
class TextureArray {
public:
    explicit TextureArray(std::span<const Image> layers) {
        const int side = layers.front().side;
        gl::fill(GL_TEXTURE_2D_ARRAY, texture_, {side, side, layers.size()}, nullptr);
        for (GLint at = 0; const Image& layer : layers)
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, at++, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                            layer.values.data());
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
        if (isAnisotropic_) fine_.set(GL_TEXTURE_MAX_ANISOTROPY, 8);
    }

    /// Also sets `sharpening`: the levels of detail that make up for the blur of a surface that is seen at a glance.
    void bind(gl::Program& program, const char* name, const QualitySettings& quality) const {
        program.set(name, texture_, quality.filtersFinely ? fine_ : coarse_, GL_TEXTURE_2D_ARRAY);
        program.set("sharpening", quality.filtersFinely && isAnisotropic_ ? 0.0 : 1.25);
    }

private:
    gl::Texture texture_;
    gl::Sampler coarse_{GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT};
    gl::Sampler fine_{GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT};
    /// llvmpipe takes ten times as long over an anisotropic read as over any other.
    bool isAnisotropic_ = !isSoftwareDriver() && hasExtension("_texture_filter_anisotropic");
};

}  // namespace storm
