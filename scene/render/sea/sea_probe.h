#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "scene/render/render_settings.h"
#include "scene/sim/frame.h"
#include "scene/waves/sea.h"

// Reads back what the sea's shaders compute. An OpenGL context must be current.
namespace storm {

/// The height and the two slopes at a point.
glm::vec3 sampleOnGpu(const Sea& sea, glm::dvec2 point);

/// The corners of the triangles of water that are drawn with these settings.
std::vector<glm::vec3> drawnSurface(const Frame& frame, const RenderSettings& settings);

}  // namespace storm
