#include "ui/view/window_composition.h"

#include <QLibraryInfo>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QWindow>

namespace storm {

void composeWithNearestFiltering(const QOpenGLWidget& widget) {
    if (QLibraryInfo::version() >= QVersionNumber(6, 5)) return;
    // With QT_WIDGETS_HIGHDPI_DOWNSCALE, Qt draws widgets larger and scales them down.
    if (widget.devicePixelRatio() != widget.window()->windowHandle()->devicePixelRatio()) return;
    // The window's own context has just composed it, and is still current.
    QOpenGLContext* windowContext = QOpenGLContext::currentContext();
    if (windowContext == nullptr || widget.context() == nullptr || windowContext != widget.context()->shareContext())
        return;

    constexpr const char* isDone = "composesWithNearestFiltering";
    if (windowContext->property(isDone).toBool()) return;
    windowContext->setProperty(isDone, true);

    // Qt binds no sampler objects, so this one overrides its textures' own filter for as long as the context lasts.
    QOpenGLExtraFunctions& gl = *windowContext->extraFunctions();
    GLuint sampler = 0;
    gl.glGenSamplers(1, &sampler);
    gl.glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    // QRhi keeps unit 0 for its uploads.
    constexpr GLuint textureUnit = 1;
    gl.glBindSampler(textureUnit, sampler);
}

}  // namespace storm
