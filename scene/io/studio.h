#pragma once

#include <QImage>

#include "scene/render/headless.h"
#include "scene/render/renderer.h"

namespace storm {

/// Renders frames to images, without a display. It belongs to the thread that made it.
class Studio {
public:
    QImage render(const Frame& frame, QSize size);

private:
    HeadlessContext context_;
    Renderer renderer_;
    Offscreen offscreen_;
};

/// The format that the path's suffix asks for. Throws if no such image can be written.
QByteArray imageFormatOf(const QString& path);

void saveImage(const QImage& image, const QString& path);

}  // namespace storm
