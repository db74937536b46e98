#include "scene/render/gl.h"

#include <array>
#include <numeric>

namespace storm::gl {

// NOLINTNEXTLINE(performance-no-int-to-ptr)
const void* offsetOf(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

void drawOpaque() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

void drawBlended() {
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void drawFlat() {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

void layOut(std::initializer_list<int> sizes, GLuint first, GLuint divisor) {
    const GLsizei stride = std::reduce(sizes.begin(), sizes.end()) * static_cast<GLsizei>(sizeof(float));
    std::size_t offset = 0;
    for (const int size : sizes) {
        glEnableVertexAttribArray(first);
        glVertexAttribPointer(first, size, GL_FLOAT, GL_FALSE, stride, offsetOf(offset));
        glVertexAttribDivisor(first++, divisor);
        offset += static_cast<std::size_t>(size) * sizeof(float);
    }
}

Sampler sampler(GLenum minifier, GLenum wrap) {
    Sampler made;
    glSamplerParameteri(made.name(), GL_TEXTURE_MIN_FILTER, static_cast<GLint>(minifier));
    glSamplerParameteri(made.name(), GL_TEXTURE_MAG_FILTER, minifier == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : std::array<GLenum, 3>{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        glSamplerParameteri(made.name(), axis, static_cast<GLint>(wrap));
    return made;
}

float allowAnisotropy(const Sampler& sampler, float most) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    // llvmpipe takes ten times as long over such a read as over any other.
    for (GLuint i = 0; std::cmp_less(i, count) && !isSoftwareDriver(); ++i) {
        const std::string_view name = reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i));
        if (!name.ends_with("_texture_filter_anisotropic")) continue;
        glSamplerParameterf(sampler.name(), GL_TEXTURE_MAX_ANISOTROPY, most);
        return most;
    }
    return 1;
}

Texture textureArray(int side, std::span<const void* const> layers) {
    Texture array;
    glBindTexture(GL_TEXTURE_2D_ARRAY, array.name());
    const auto count = static_cast<GLsizei>(layers.size());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, side, side, count, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    for (GLint layer = 0; const void* texels : layers)
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer++, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return array;
}

void makeVolume(const Texture& texture, glm::ivec3 size, const void* texels) {
    glBindTexture(GL_TEXTURE_3D, texture.name());
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

GLuint Canvas::begin(glm::ivec2 size, int samples) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.x, size.y);
    if (size != size_ || samples != samples_) allocate(size, samples);
    return framebuffer_.name();
}

void Canvas::allocate(glm::ivec2 size, int samples) {
    size_ = {};
    const auto attachBuffer = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    const auto attachTexture = [&](GLenum format, GLenum parts, GLenum attachment) {
        const GLenum type = format == GL_RGBA8               ? GL_UNSIGNED_BYTE
                            : format == GL_DEPTH_COMPONENT16 ? GL_UNSIGNED_SHORT
                                                             : GL_FLOAT;
        glBindTexture(GL_TEXTURE_2D, texture_.name());
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, parts, type, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture_.name(), 0);
    };
    if (color_ == GL_NONE) {
        attachTexture(depth_, GL_DEPTH_COMPONENT, GL_DEPTH_ATTACHMENT);
        glDrawBuffers(1, &color_);
        glReadBuffer(GL_NONE);
    } else {
        samples > 1 ? attachBuffer(colorSamples_, color_, GL_COLOR_ATTACHMENT0)
                    : attachTexture(color_, GL_RGBA, GL_COLOR_ATTACHMENT0);
        if (depth_ != GL_NONE) attachBuffer(depthSamples_, depth_, GL_DEPTH_ATTACHMENT);
    }
    checkDriver();
    // Every driver has these formats, so all that it can lack is room.
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw DriverOutOfMemory(driverName() + " has no room for a picture of that size");
    size_ = size;
    samples_ = samples;
}

void Canvas::read(GLenum type, void* pixels) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, type, pixels);
    checkDriver();
}

void Canvas::copyTo(const Canvas& to, glm::ivec2 rows, int rise) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer_.name());
    glBlitFramebuffer(0, rows.x, size_.x, rows.y, 0, rows.x + rise, size_.x, rows.y + rise, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

}  // namespace storm::gl
