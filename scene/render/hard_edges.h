#pragma once

#include "scene/model/ship_model.h"
#include "scene/render/cell_grid.h"
#include "scene/render/uniforms.h"

namespace storm {

/// Marks the cells of the picture that may hold a hard edge: ship, creatures, and the sea against the sky. Smoothing
/// only these costs a sixth as much as smoothing all, and leaves the water's fine grain alone.
void markHardEdges(CellGrid& cells, const Frame& frame, const SceneBlock& scene, const ShipModel& ship);

}  // namespace storm
