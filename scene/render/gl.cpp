#include "scene/render/gl.h"

#include <numeric>

namespace storm::gl {

// NOLINTNEXTLINE(performance-no-int-to-ptr)
const void* offsetOf(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

bool hasExtension(std::string_view name) {
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLuint i = 0; std::cmp_less(i, count); ++i) {
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, i))) return true;
    }
    return false;
}

void drawOpaque() {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

void drawBlended() {
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void drawAdded() {
    drawBlended();
    glBlendFunc(GL_ONE, GL_ONE);
}

void drawFlat() {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

void blit(GLuint from, GLuint to, glm::ivec2 size) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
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

void configure(const Texture& texture, GLenum minifier, GLenum wrap, GLenum target) {
    glBindTexture(target, texture.name());
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, static_cast<GLint>(minifier));
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, minifier == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, static_cast<GLint>(wrap));
    glTexParameteri(target, GL_TEXTURE_WRAP_T, static_cast<GLint>(wrap));
}

Canvas::Canvas(Depth depth) {
    configure(texture_, GL_LINEAR, GL_CLAMP_TO_EDGE);
    if (depth == Depth::Buffered) depth_.emplace();
}

GLuint Canvas::begin(glm::ivec2 size, GLenum format) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size.x, size.y);
    if (size == size_ && format == format_) return framebuffer_.name();

    size_ = size;
    format_ = format;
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
    if (depth_) {
        glBindRenderbuffer(GL_RENDERBUFFER, depth_->name());
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_->name());
    }
    return framebuffer_.name();
}

}  // namespace storm::gl
