#include "ui/view/picture_copy.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

namespace storm {

namespace {

void blitTexture(QOpenGLExtraFunctions& gl, GLuint texture, QSize size, GLuint framebuffer, QRect area) {
    // Contexts share textures but not framebuffers, and attaching it afresh is what makes the other's work visible.
    GLuint source = 0;
    gl.glGenFramebuffers(1, &source);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    gl.glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    gl.glBlitFramebuffer(0, 0, size.width(), size.height(), area.x(), area.y(), area.x() + area.width(),
                         area.y() + area.height(), GL_COLOR_BUFFER_BIT, area.size() == size ? GL_NEAREST : GL_LINEAR);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    gl.glDeleteFramebuffers(1, &source);
}

}  // namespace

void copyPicture(const RenderThread::Picture& picture, GLuint framebuffer, QRect area) {
    QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
    const QSize size = picture.request.size;
    if (picture.texture != 0) return blitTexture(gl, picture.texture, size, framebuffer, area);

    if (area.size() == size) {
        // Straight into the framebuffer's own texture, which saves a copy.
        GLint target = 0;
        gl.glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                                 GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &target);
        gl.glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(target));
        gl.glTexSubImage2D(GL_TEXTURE_2D, 0, area.x(), area.y(), size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                           picture.pixels.data());
        return;
    }
    GLuint texture = 0;
    gl.glGenTextures(1, &texture);
    gl.glBindTexture(GL_TEXTURE_2D, texture);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width(), size.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                    picture.pixels.data());
    blitTexture(gl, texture, size, framebuffer, area);
    gl.glDeleteTextures(1, &texture);
}

}  // namespace storm
