#pragma once

#include <random>

#include "scene/preset/preset.h"

namespace storm::test {

/// Makes one of the edits that the editor offers, as it does. With `keys`, that includes all that makes keys and cues.
void editAtRandom(Preset& preset, std::mt19937& random, bool keys);

/// A built-in, or an empty preset, after this many of those.
Preset randomlyEdited(std::mt19937& random, int edits, bool keys);

}  // namespace storm::test
