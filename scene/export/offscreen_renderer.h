#pragma once

#include <QImage>

#include "scene/export/layers.h"
#include "scene/export/render_request.h"
#include "scene/platform/headless.h"
#include "scene/render/gl/driver.h"
#include "scene/render/gl/offscreen.h"
#include "scene/render/renderer.h"

namespace storm {

/// Renders pictures without a display. It belongs to the thread that made it.
class OffscreenRenderer {
public:
    /// A picture with more than `widestTile` pixels along a side is drawn in tiles. If memory runs out, they are
    /// halved.
    explicit OffscreenRenderer(const std::string& device = {}, int widestTile = 4096);

    /// The image carries the preset and the settings, as text.
    QImage render(const RenderRequest& request, const Progress& progress = {});
    /// The same for a frame that has been simulated already. `request` gives the rest.
    QImage render(const Frame& frame, const RenderRequest& request, const Progress& progress = {});

    /// What goes with the picture that `render` has just made of this frame.
    Layers layersOf(const Frame& frame, const RenderRequest& request);

private:
    struct Tile {
        RenderSettings target;
        /// In the image, whose rows count from the top.
        QRect area;
        int index;
        int count;
    };
    QImage drawView(const Frame& frame, const RenderSettings& whole, PixelFormat depth, const Progress& progress);
    QImage drawSphere(const Frame& frame, const RenderSettings& whole, PixelFormat depth, const Progress& progress);
    /// Makes an image tile by tile. `light` gives the renderer each tile's.
    QImage assemble(const RenderSettings& whole, PixelFormat depth, const Grade& grade,
                    const std::function<void(const Tile&)>& light);
    [[nodiscard]] bool isTiled(const RenderSettings& whole) const;

    HeadlessContext context_;
    Renderer renderer_;
    Offscreen offscreen_;
    Offscreen deep_{16};
    int widestTile_;
};

}  // namespace storm
