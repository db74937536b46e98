#pragma once

#include "scene/params/preset.h"

namespace storm {

/// Moves the Beaufort dial, and with it the sea, the foam and the wind. What was set by hand is kept. A `dial` that
/// is where the preset's stands asks for its force. At `time`, each term keeps its angle at the origin.
///
/// Returns what the user should be told, if it had to replace something or could not act.
std::string turnDial(Preset& preset, const Beaufort& dial, double time = 0);

}  // namespace storm
