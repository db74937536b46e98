#pragma once

#include "scene/model/textures.h"
#include "scene/render/detail.h"
#include "scene/render/program.h"

namespace storm {

/// Layers of a texture that tiles, with their mipmaps.
class Tiling {
public:
    explicit Tiling(std::span<const Image> layers) : texture_(upload(layers)) {}

    /// Also sets `sharpening`: the levels of detail that make up for the blur of a surface that is seen at a glance.
    void bind(gl::Program& program, const char* name, const Detail& detail) const {
        program.set(name, texture_, detail.filtersFinely ? fine_ : coarse_, GL_TEXTURE_2D_ARRAY);
        program.set("sharpening", detail.filtersFinely && anisotropy_ > 1 ? 0.0 : 1.25);
    }

private:
    static gl::Texture upload(std::span<const Image> layers) {
        std::vector<const void*> texels;
        for (const Image& layer : layers) texels.push_back(layer.values.data());
        return gl::textureArray(layers.front().side, texels);
    }

    gl::Texture texture_;
    gl::Sampler coarse_ = gl::sampler(GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT);
    gl::Sampler fine_ = gl::sampler(GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT);
    float anisotropy_ = gl::allowAnisotropy(fine_, 8);
};

}  // namespace storm
