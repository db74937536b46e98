#pragma once

#include <glm/glm.hpp>

#include "scene/base/fixed_list.h"
#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// A vertex of a sheet: the connected water that a splash or the bow throws up, before it breaks into drops.
struct SheetVertex {
    glm::vec3 position = {};
    glm::vec2 uv = {};
    /// As for a Puff.
    glm::vec3 opacities = {};
};
using Sheets = FixedList<SheetVertex, 4096>;

/// Fills `sheets` with the quads of the bow wave and of the visible splashes, four vertices for each.
void buildSheets(Sheets& sheets, const Frame& frame, const Frustum& frustum);

}  // namespace storm
