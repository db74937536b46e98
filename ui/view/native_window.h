#pragma once

class QWidget;

namespace storm {

/// Gives a top-level widget a new native window, with new OpenGL contexts. Its place, its state and its widgets stay.
void recreateNativeWindow(QWidget& window);

}  // namespace storm
