#include "scene/render/tiling.h"

#include "scene/render/renderer.h"

namespace storm {
namespace {

/// The level of side n starts at row 1.5 n, down to a side of 4. Each has a border of the texels that it wraps round
/// to, and the layers stand side by side.
gl::Texture uploadStrip(const std::vector<Image>& layers) {
    const int side = layers.front().side;
    const glm::ivec2 size = {(side + 2) * static_cast<int>(layers.size()), 5 * side / 2 + 1};
    gl::Texture strip;
    gl::configure(strip, GL_LINEAR, GL_CLAMP_TO_EDGE, GL_TEXTURE_RECTANGLE);
    glTexImage2D(GL_TEXTURE_RECTANGLE, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    for (int left = 0; const Image& layer : layers) {
        for (Image level = layer; level.side >= 4; level = halved(level)) {
            std::vector<glm::u8vec4> texels;
            for (int y = -1; y <= level.side; ++y) {
                for (int x = -1; x <= level.side; ++x) texels.push_back(level.at({x, y}));
            }
            glTexSubImage2D(GL_TEXTURE_RECTANGLE, 0, left, 3 * level.side / 2 - 1, level.side + 2, level.side + 2,
                            GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
        }
        left += side + 2;
    }
    return strip;
}

gl::Texture uploadArray(std::vector<Image> layers) {
    gl::Texture array;
    gl::configure(array, GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT, GL_TEXTURE_2D_ARRAY);
    for (GLint level = 0; layers.front().side > 0; ++level) {
        const int side = layers.front().side;
        std::vector<glm::u8vec4> texels;
        for (Image& layer : layers) {
            texels.insert(texels.end(), layer.values.begin(), layer.values.end());
            layer = halved(layer);
        }
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, side, side, static_cast<GLsizei>(layers.size()), 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, texels.data());
    }
    return array;
}

}  // namespace

void Tiling::bind(gl::Program& program, const char* name, Quality quality, float sharpening) {
    if (quality == Quality::Standard) {
        if (!strip_) strip_ = uploadStrip(layers_.get());
        program.set(name, *strip_, GL_TEXTURE_RECTANGLE);
        return;
    }
    if (!array_) {
        array_ = uploadArray(layers_.get());
        // llvmpipe takes a hundred times as long over an anisotropic read as over any other.
        isAnisotropic_ = !isSoftwareDriver() && gl::hasExtension("GL_EXT_texture_filter_anisotropic");
        if (isAnisotropic_) glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY, 8);
    }
    glBindTexture(GL_TEXTURE_2D_ARRAY, array_->name());
    glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS, isAnisotropic_ ? 0 : -sharpening);
    program.set(name, *array_, GL_TEXTURE_2D_ARRAY);
}

gl::Program& TilingProgram::operator[](Quality quality) {
    const bool high = quality == Quality::High;
    std::optional<gl::Program>& program = high ? high_ : standard_;
    if (!program) program.emplace(vertexFile_, fragmentFile_, (variant_ + (high ? " HIGH_QUALITY" : "")).c_str());
    return *program;
}

}  // namespace storm
