#pragma once

#include <QImage>

#include "scene/io/shot.h"
#include "scene/render/driver.h"
#include "scene/render/headless.h"
#include "scene/render/offscreen.h"
#include "scene/render/renderer.h"

namespace storm {

/// Renders pictures without a display. It belongs to the thread that made it.
class Studio {
public:
    /// A picture with more than `widestTile` pixels along a side is drawn in tiles. If memory runs out, they are
    /// halved.
    explicit Studio(const std::string& device = {}, int widestTile = 4096);

    /// The image carries the shot.
    QImage shoot(const Shot& shot, const Progress& progress = {});
    /// The same for a frame that has been simulated already. `shot` gives size and sampling.
    QImage shoot(const Frame& frame, const Shot& shot, const Progress& progress = {});

private:
    void drawTiles(const Frame& frame, const Target& whole, QImage& image, const Progress& progress);
    void copyOut(QRect drawn, QRect tile, QImage& image);

    HeadlessContext context_;
    Renderer renderer_;
    Offscreen offscreen_;
    std::vector<std::uint8_t> pixels_;
    int widestTile_;
};

/// Writes an image in the format that the path's suffix asks for.
void saveImage(const QImage& image, const QString& path, const Progress& progress = {});

/// Checks the path, renders, and saves.
void exportStill(const Shot& shot, const QString& path, const Progress& progress = {});

}  // namespace storm
