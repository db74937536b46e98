#include "scene/render/light_buffer.h"

#include "scene/render/painter.h"

namespace storm {

void LightBuffer::begin(glm::ivec2 size, Quality quality) {
    const bool isNew = size != resolved_.size() || quality != quality_;
    quality_ = quality;
    resolved_.begin(size, lightFormat(quality));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    const auto attach = [&](const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, quality == Quality::High ? 4 : 0, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    if (isNew) {
        attach(depth_, GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
        if (quality == Quality::High) {
            attach(samples_, lightFormat(quality), GL_COLOR_ATTACHMENT0);
        } else {
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, resolved_.texture().name(), 0);
            samples_ = {};
        }
    }
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void LightBuffer::resolve() {
    const glm::ivec2 size = resolved_.size();
    if (quality_ == Quality::High) gl::blit(framebuffer_.name(), resolved_.begin(size, lightFormat(quality_)), size);
}

}  // namespace storm
