#pragma once

#include <QRect>

#include "ui/view/render_thread.h"

namespace storm {

/// Copies a picture into an area of a framebuffer of the current context, and scales it to fit. The framebuffer is
/// bound, and its colour is a texture.
void copyPicture(const RenderThread::Picture& picture, GLuint framebuffer, QRect area);

}  // namespace storm
