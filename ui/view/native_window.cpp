#include "ui/view/native_window.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QPointer>
#include <QWidget>

namespace storm {

void recreateNativeWindow(QWidget& window) {
    const QByteArray geometry = window.saveGeometry();
    const Qt::WindowFlags flags = window.windowFlags();
    const QPointer<QWidget> focus = window.focusWidget();
    // Qt drops the native window and its contexts when a widget stops being a window.
    QWidget holder;
    window.setParent(&holder, Qt::Widget);
    window.setParent(nullptr, flags);
    window.restoreGeometry(geometry);
    window.show();
    if (focus) focus->setFocus();
}

void composeWithoutFiltering(const QOpenGLContext& widgetContext) {
    QOpenGLContext* composer = QOpenGLContext::currentContext();
    if (composer == nullptr || composer != widgetContext.shareContext()) return;
    QOpenGLExtraFunctions& gl = *composer->extraFunctions();
    GLint bound = 0;
    gl.glGetIntegerv(GL_SAMPLER_BINDING, &bound);
    if (bound != 0) return;
    // Qt binds no sampler objects, so this one stays, and overrides the textures' own settings. It goes with the
    // context.
    GLuint sampler = 0;
    gl.glGenSamplers(1, &sampler);
    gl.glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.glBindSampler(0, sampler);
}

}  // namespace storm
