#pragma once

#include <cstddef>
#include <glm/vec2.hpp>

namespace storm {

/// Where a frame goes. The caller owns the framebuffer.
struct Target {
    unsigned framebuffer = 0;
    glm::ivec2 size = {};
    /// Below 1, the scene is drawn smaller and stretched to fit.
    double scale = 1;
};

struct DrawCounts {
    std::size_t drawCalls = 0;
    std::size_t triangles = 0;
};

}  // namespace storm
