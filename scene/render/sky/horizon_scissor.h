#pragma once

#include <glm/vec2.hpp>

#include "scene/render/pass_context.h"

namespace storm {

/// Draws a fullscreen triangle into a viewport of that size, with the current program. It skips the rows in which every
/// ray hits the sea, except for the top `marginRows` of them.
void drawAboveHorizon(const PassContext& context, glm::ivec2 viewportSize, int marginRows);

}  // namespace storm
