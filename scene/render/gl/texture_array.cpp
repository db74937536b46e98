#include "scene/render/gl/texture_array.h"

#include "scene/render/gl/driver.h"

namespace storm {

TextureArray::TextureArray(std::span<const Image> layers) : isAnisotropic_(hasFastAnisotropicFiltering()) {
    const int side = layers.front().side;
    gl::allocateTexture3D(GL_TEXTURE_2D_ARRAY, texture_, {side, side, layers.size()});
    GLint index = 0;
    for (const Image& layer : layers) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, index, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        layer.values.data());
        ++index;
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    if (isAnisotropic_) trilinear_.set(GL_TEXTURE_MAX_ANISOTROPY, 8);
}

void TextureArray::bind(gl::ActiveProgram& program, std::string_view name, const QualitySettings& quality) const {
    const gl::Sampler& sampler = quality.usesTrilinearFiltering ? trilinear_ : bilinear_;
    program.setTexture(name, gl::withSampler(texture_, sampler, GL_TEXTURE_2D_ARRAY));
    // Without anisotropic filtering, a surface is blurred at a grazing angle. A bias of this many mipmaps counters it.
    constexpr double grazingBias = 1.25;
    program.set("grazingLodBias", quality.usesTrilinearFiltering && isAnisotropic_ ? 0.0 : grazingBias);
}

}  // namespace storm
