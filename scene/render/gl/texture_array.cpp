#include "scene/render/gl/texture_array.h"

#include <cstddef>

#include "scene/render/gl/driver.h"

namespace storm {

TextureArray::TextureArray(std::span<const MipChain> layers) : isAnisotropic_(hasFastAnisotropicFiltering()) {
    for (std::size_t level = 0; level < layers.front().size(); ++level) {
        const int side = layers.front()[level].side;
        const auto glLevel = static_cast<GLint>(level);
        gl::allocateTexture3D(texture_, GL_TEXTURE_2D_ARRAY, glLevel, {side, side, layers.size()});
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, glLevel, 0, 0, static_cast<GLint>(layer), side, side, 1, GL_RGBA,
                            GL_UNSIGNED_BYTE, layers[layer][level].values.data());
        }
    }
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
