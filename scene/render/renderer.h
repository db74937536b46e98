#pragma once

#include <memory>

#include "scene/render/render_settings.h"
#include "scene/sim/frame.h"

namespace storm {

/// Counts of pixels, from black to white.
using Histogram = std::array<int, 64>;

/// Draws frames with OpenGL 3.3. The same context must be current for all of its life, its end included. It keeps
/// nothing from one frame that could show in the next.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// The next three in one call, and for a crossfade, twice over. The caller owns the framebuffer.
    void draw(const Frame& frame, const RenderSettings& target, unsigned framebuffer);

    /// Gathers linear light. A picture takes `target.steps()` steps, from 0 on; after each sample it can be developed.
    void renderSample(const Frame& frame, const RenderSettings& target, int step);
    /// That light as rows of RGBA half floats, from the bottom up; and other light in its place.
    void readHdr(std::span<std::uint16_t> halves);
    void setHdr(glm::ivec2 size, std::span<const std::uint16_t> halves);
    /// Takes the bloom from that light. Tiles all use the bloom of one small picture of the whole.
    void renderBloom(const Grade& grade, bool wrapsRound = false);
    void postProcess(const Grade& grade, const RenderSettings& target, unsigned framebuffer, double opacity = 1);

    /// What goes into the grade's curve from that light.
    Histogram histogram(const Grade& grade);

    /// Counts what is drawn between the two.
    void beginCounting(bool timesPasses);
    DrawCosts endCounting();

private:
    // Hidden, so that OpenGL's header never meets Qt's.
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

}  // namespace storm
