#pragma once

#include "scene/render/effects/puffs.h"
#include "scene/render/frustum.h"
#include "scene/sim/frame.h"

namespace storm {

/// Fills `puffs` with the visible froth and spray of crests, the ship, splashes and sharks, from far to near.
void buildSpray(Puffs& puffs, const Frame& frame, const Frustum& frustum);

}  // namespace storm
