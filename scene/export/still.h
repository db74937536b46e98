#pragma once

#include <QImage>

#include "scene/export/layers.h"
#include "scene/export/render_request.h"

namespace storm {

/// Writes an image in the format that the path's suffix asks for.
void saveImage(const QImage& image, const QString& path, bool isPanorama = false, const Progress& progress = {},
               const Layers& layers = {});

/// Checks the path, renders, and saves.
void exportStill(RenderRequest request, const QString& path, const Progress& progress = {});

}  // namespace storm
