#pragma once

#include <memory>
#include <string>

#include "scene/render/target.h"
#include "scene/sim/frame.h"

namespace storm {

/// Draws frames with OpenGL 3.3. The same context must be current for all of its life, its end included. It keeps
/// nothing from one frame that could show in the next.
class Renderer {
public:
    Renderer();
    ~Renderer();

    DrawCounts draw(const Frame& frame, const Target& target);

private:
    // Hidden, so that OpenGL's header never meets Qt's.
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

/// The name of the current context's driver.
std::string driverName();

}  // namespace storm
