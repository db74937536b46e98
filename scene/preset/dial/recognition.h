#pragma once

#include "scene/preset/preset.h"

// What follows the dial in a file that does not record it.
namespace storm {

/// For a file without a record: marks the terms that are `classic`'s or the dial's own, and what Together did to them.
void recogniseTerms(Preset& preset);
/// For a file of format 1 or 2: a value follows if it is the default, or the dial's own.
void recogniseValues(Preset& preset);

}  // namespace storm
