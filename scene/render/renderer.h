#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <span>
#include <vector>

#include "scene/preset/preset.h"
#include "scene/render/render_settings.h"
#include "scene/sim/frame.h"
#include "scene/sim/sampling.h"

namespace storm {

/// Draws frames with OpenGL 3.3 or WebGL 2. The same context must be current for all of its life, including its
/// destruction. Nothing of one frame shows in the next, unless the settings ask for a `history`.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Calls `renderSlice` for every sample, then `renderBloom` and `postProcess`. In a crossfade it does so for both
    /// presets. The caller owns the framebuffer.
    void draw(const Frame& frame, const RenderSettings& settings, unsigned framebuffer);

    /// Does about this fraction of the work on the sky that the first slice would otherwise do. Returns whether all of
    /// that is done.
    bool prepareSky(const Frame& frame, const RenderSettings& settings, double fraction);
    /// Draws into the HDR image, which can be post-processed after each whole sample.
    void renderSlice(const Frame& frame, const RenderSettings& settings, const Slice& slice = {});
    /// What each pixel shows at this point of it, from the bottom row up. A slice of the same frame must have been
    /// drawn before.
    std::vector<SurfaceSample> findSurfaces(const Frame& frame, const RenderSettings& settings,
                                            const SamplePoint& point);

    /// These read and replace the HDR image, as rows of RGBA half floats from the bottom up.
    void readHdr(std::span<std::uint16_t> halfFloats);
    void setHdr(glm::ivec2 size, std::span<const std::uint16_t> halfFloats);
    /// Makes the bloom from the HDR image. All tiles of a picture use the bloom of one small image of the whole.
    void renderBloom(const Grade& grade, bool wrapsAround = false);
    void postProcess(const Grade& grade, const RenderSettings& settings, unsigned framebuffer, double opacity = 1);

    /// The values that go from the HDR image into the grade's curve.
    Histogram histogram(const Grade& grade);

    /// Measures what is drawn between these two calls.
    void beginCounting(bool timesPasses);
    DrawCosts endCounting();

private:
    // Hidden, so that OpenGL's header never meets Qt's.
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

}  // namespace storm
