#pragma once

#include "scene/render/effects/puffs.h"

namespace storm {

/// The froth that the hull churns up along its waterline, and the water that comes aboard and drains off again.
void addShipPuffs(PuffEmitter& emitter);

}  // namespace storm
