#pragma once

#include "scene/render/render_settings.h"
#include "scene/render/renderer.h"
#include "scene/sim/frame.h"

namespace storm {

/// Draws a still in steps that each take about the same time on any driver. A window can then stop between two of them,
/// and no step is so long that the system takes the GPU for hung. A step is as many small slices as there is time for.
/// The slices are always the same, so the picture does not depend on the time.
class Refinement {
public:
    Refinement(const RenderSettings& settings, double stepSeconds);

    /// Waits for the driver. Returns whether this step has finished a sample, so that there is a better picture to
    /// show.
    bool step(Renderer& renderer, const Frame& frame);
    [[nodiscard]] bool isDone() const { return slice_.sample == settings_.samples(); }

private:
    /// Returns whether that has finished a sample.
    bool drawSlice(Renderer& renderer, const Frame& frame);

    RenderSettings settings_;
    double stepSeconds_;
    bool hasSky_ = false;
    Slice slice_;
};

}  // namespace storm
