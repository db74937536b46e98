#pragma once

#include "scene/render/effects/puffs.h"

namespace storm {

/// The froth that tumbles down the face of each breaker and gives it an outline, and the spray that the wind tears off.
void addBreakerPuffs(PuffEmitter& emitter);

}  // namespace storm
