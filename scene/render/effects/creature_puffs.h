#pragma once

#include "scene/render/effects/puffs.h"

namespace storm {

/// The froth and the spray where a creature's body breaks the surface, and the water that runs off it.
void addCreaturePuffs(PuffEmitter& emitter);

}  // namespace storm
