#pragma once

#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// A corner of a quad of the water that a splash or her bow throws up, while that still hangs together.
struct SheetCorner {
    glm::vec3 position = {};
    glm::vec2 uv = {};
    /// As for a Puff.
    glm::vec3 opacities = {};
};
using Sheets = FixedList<SheetCorner, 4096>;

void raiseSheets(Sheets& sheets, const Frame& frame, const Frustum& frustum);

}  // namespace storm
