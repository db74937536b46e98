#pragma once

#include <memory>
#include <string>

#include "scene/render/target.h"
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

    DrawCosts draw(const Frame& frame, const Target& target);
    /// What went into the grade's curve in the last frame. It leaves another framebuffer bound.
    Histogram histogram();

private:
    // Hidden, so that OpenGL's header never meets Qt's.
    class Passes;
    std::unique_ptr<Passes> passes_;
};

/// The name of the current context's driver.
std::string driverName();
/// Whether the current context draws with the CPU.
bool isSoftwareDriver();
/// High on a GPU, and standard in software.
Quality defaultQuality();

}  // namespace storm
