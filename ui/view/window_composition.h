#pragma once

#include <QOpenGLWidget>

namespace storm {

/// Makes Qt compose the widget's window with nearest filtering. Call it from the widget's `frameSwapped` signal.
///
/// Qt 6.4 reads the scene and the other widgets with bilinear filtering, although it draws both at their own size. That
/// changes no pixel, and is expensive in software. Later versions may scale the window, and are left alone.
void composeWithNearestFiltering(const QOpenGLWidget& widget);

}  // namespace storm
