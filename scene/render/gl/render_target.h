#pragma once

#include "scene/render/gl/driver.h"
#include "scene/render/gl/gl.h"

namespace storm::gl {

/// A place to draw.
class RenderTarget {
public:
    /// `color` and `depth` are formats, or GL_NONE. Several samples make one that can only be copied from.
    explicit RenderTarget(GLenum color = GL_RGBA16F, GLenum depth = GL_NONE) : color_(color), depth_(depth) {}

    /// Makes it the place to draw, at this size. Throws if the driver has no room for it.
    GLuint begin(glm::ivec2 size, Drawing way = Drawing::Flat, int samples = 1) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        glViewport(0, 0, size.x, size.y);
        beginDrawing(way);
        if (size != size_ || samples != samples_) allocate(size, samples);
        return framebuffer_.name();
    }

    /// The same, for solid things before a `backdrop`.
    void clear(glm::ivec2 size, glm::vec4 backdrop = {}, int samples = 1) {
        begin(size, Drawing::Opaque, samples);
        glClearColor(backdrop.r, backdrop.g, backdrop.b, backdrop.a);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    /// Fills its rows from `at` up with those of `from`, but for `margin` at each end. It takes on that `size`.
    const RenderTarget& copy(const RenderTarget& from, glm::ivec2 size, int at = 0, int margin = 0) {
        const int rows = from.size_.y - 2 * margin;
        begin(size);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer_.name());
        glBlitFramebuffer(0, margin, size.x, margin + rows, 0, at, size.x, at + rows, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        return *this;
    }

    void makeMipmaps() const {
        glBindTexture(GL_TEXTURE_2D, texture_.name());
        glGenerateMipmap(GL_TEXTURE_2D);
    }

    /// Copies out its RGBA as that type, from the bottom up. Throws if drawing it failed.
    void read(GLenum type, void* pixels) const {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
        glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, type, pixels);
        checkDriver();
    }

    /// Its colour, or without any, its depth.
    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    void allocate(glm::ivec2 size, int samples) {
        if (std::max(size.x, size.y) > longestDriverSide())
            throw std::runtime_error("the picture is larger than the driver can draw");
        size_ = {};
        const auto attachBuffer = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
            glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x, size.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
        };
        const auto attachTexture = [&](GLenum format, GLenum parts, GLenum type, GLenum attachment) {
            glBindTexture(GL_TEXTURE_2D, texture_.name());
            glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), size.x, size.y, 0, parts, type, nullptr);
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture_.name(), 0);
        };
        if (color_ == GL_NONE) {
            attachTexture(depth_, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, GL_DEPTH_ATTACHMENT);
            glDrawBuffers(1, &color_);
            glReadBuffer(GL_NONE);
        } else {
            const GLenum type = color_ == GL_RGBA8 ? GL_UNSIGNED_BYTE : GL_FLOAT;
            samples > 1 ? attachBuffer(colorSamples_, color_, GL_COLOR_ATTACHMENT0)
                        : attachTexture(color_, GL_RGBA, type, GL_COLOR_ATTACHMENT0);
            if (depth_ != GL_NONE) attachBuffer(depthSamples_, depth_, GL_DEPTH_ATTACHMENT);
        }
        checkDriver();
        // Every driver has these formats, so all that it can lack is room.
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            throw DriverOutOfMemory(driverName() + " has no room for a picture of that size");
        size_ = size;
        samples_ = samples;
    }

    GLenum color_;
    GLenum depth_;
    Texture texture_;
    Renderbuffer colorSamples_;
    Renderbuffer depthSamples_;
    Framebuffer framebuffer_;
    glm::ivec2 size_ = {};
    int samples_ = 0;
};

}  // namespace storm::gl
