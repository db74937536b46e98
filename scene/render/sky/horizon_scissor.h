#pragma once

#include <glm/vec2.hpp>

#include "scene/render/gl/draw_submitter.h"
#include "scene/render/uniforms.h"

namespace storm {

/// The fraction of the viewport's height, from the bottom, that is sure to show only sea.
float fractionBelowHorizon(const SceneBlock& scene);

struct ColumnRange {
    int first = 0;
    int end = 0;
};

/// Draws these columns of a fullscreen triangle with the current program, except for the rows that the sea hides.
void drawAboveHorizon(DrawSubmitter& submitter, glm::ivec2 viewportSize, float hiddenFraction, ColumnRange columns);

}  // namespace storm
