#pragma once

namespace storm {

class Viewport;

/// Shows what each frame costs over the scene, while its options ask for that.
void addCostsOverlay(Viewport& viewport);

}  // namespace storm
