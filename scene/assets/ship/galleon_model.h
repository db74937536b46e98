#pragma once

#include "scene/model/model.h"
#include "scene/preset/preset.h"

namespace storm {

/// The built-in ship as a model for other programs, with its sails as the preset has them. Its colours are in its
/// vertices, without the patterns of planks and cloth.
Model galleonModel(const Preset& preset);

}  // namespace storm
