#pragma once

#include "scene/preset/json/json_text.h"
#include "scene/preset/preset.h"

namespace storm {

/// Turns parsed JSON into a preset. Throws PresetError with every fault that it finds.
Preset presetFrom(const JsonDocument& document);

}  // namespace storm
