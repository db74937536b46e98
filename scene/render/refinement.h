#pragma once

#include "scene/render/render_settings.h"
#include "scene/render/renderer.h"
#include "scene/sim/frame.h"

namespace storm {

/// Draws a still in steps that each take about the same time on any driver. A window can then stop between two of them,
/// and no step is so long that the system takes the GPU for hung.
class Refinement {
public:
    /// `sampleSeconds` is a guess at the time of one whole sample.
    Refinement(const RenderSettings& settings, double stepSeconds, double sampleSeconds);

    /// Waits for the driver. Returns whether this step has finished a sample, so that there is a better picture to
    /// show.
    bool step(Renderer& renderer, const Frame& frame);
    [[nodiscard]] bool isDone() const { return sample_ == settings_.samples(); }

private:
    /// The size of the next step, after one of this size took that long.
    [[nodiscard]] double resized(double fraction, double seconds) const;

    RenderSettings settings_;
    double stepSeconds_;
    bool hasSky_ = false;
    int sample_ = 0;
    int row_ = 0;
    /// The part of the sky, and of a sample, that a step draws.
    double skyFraction_;
    double fraction_;
    /// Each sample begins with the sea, which costs the most.
    double firstFraction_;
};

}  // namespace storm
