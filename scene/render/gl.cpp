#include "scene/render/gl.h"

#include <numeric>

namespace storm::gl {

void layOut(std::initializer_list<int> sizes, GLuint first, GLuint divisor) {
    const GLsizei stride = std::reduce(sizes.begin(), sizes.end()) * static_cast<GLsizei>(sizeof(float));
    std::size_t offset = 0;
    for (const int size : sizes) {
        glEnableVertexAttribArray(first);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        glVertexAttribPointer(first, size, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<const void*>(offset));
        glVertexAttribDivisor(first++, divisor);
        offset += static_cast<std::size_t>(size) * sizeof(float);
    }
}

void configure(const Texture& texture, GLenum minifier, GLenum wrap, GLenum target) {
    glBindTexture(target, texture.name());
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, static_cast<GLint>(minifier));
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, minifier == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, static_cast<GLint>(wrap));
    glTexParameteri(target, GL_TEXTURE_WRAP_T, static_cast<GLint>(wrap));
}

Canvas::Canvas(GLenum format, GLenum wrap) : format_(format) { configure(texture_, GL_LINEAR, wrap); }

void Canvas::begin(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.x, size.y);
    if (size == size_) return;

    size_ = size;
    const bool isDepth = format_ == GL_DEPTH_COMPONENT16;
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format_), size.x, size.y, 0,
                 isDepth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, isDepth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           texture_.name(), 0);
    if (isDepth) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
}

}  // namespace storm::gl
