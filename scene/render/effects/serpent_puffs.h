#pragma once

#include "scene/render/effects/puffs.h"

namespace storm {

/// The froth where the serpent's body breaks the surface, and the water that runs off it.
void addSerpentPuffs(PuffEmitter& emitter, const Serpent& serpent);

}  // namespace storm
