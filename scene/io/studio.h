#pragma once

#include <QImage>

#include "scene/io/shot.h"
#include "scene/render/headless.h"
#include "scene/render/renderer.h"

namespace storm {

/// Renders pictures without a display. It belongs to the thread that made it.
class Studio {
public:
    /// A picture with more than `widestTile` samples along a side is drawn in tiles.
    explicit Studio(int widestTile = 4096);

    /// The image carries the shot.
    QImage shoot(const Shot& shot, const Progress& progress = {});
    /// The same for a frame that has been simulated already. `shot` gives size and sampling.
    QImage shoot(const Frame& frame, const Shot& shot, const Progress& progress = {});

private:
    QImage drawTile(const Frame& frame, const Shot& shot, QRect tile);

    HeadlessContext context_;
    Renderer renderer_;
    Offscreen offscreen_;
    int widestTile_;
};

/// Writes an image in the format that the path's suffix asks for.
void saveImage(const QImage& image, const QString& path, const Progress& progress = {});

/// Checks the path, renders, and saves.
void exportStill(const Shot& shot, const QString& path, const Progress& progress = {});

}  // namespace storm
