#pragma once

class QOpenGLContext;
class QWidget;

namespace storm {

/// Gives a top-level widget a new native window, with new OpenGL contexts. Its place, its state and its widgets stay.
void recreateNativeWindow(QWidget& window);

/// Qt 6.4 filters the textures that it composes a window from, though it never scales them. In software, that is a
/// fifth of the time that composing takes. Call this as a frame is swapped, when Qt's own context is still current.
void composeWithoutFiltering(const QOpenGLContext& widgetContext);

}  // namespace storm
