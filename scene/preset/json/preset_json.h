#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/preset/parameter.h"
#include "scene/preset/preset_error.h"

namespace storm {

/// Reads a preset from UTF-8 JSON. Throws PresetError with every fault that it finds.
Preset readPreset(const std::string& text);

/// Every key, in a fixed order, with numbers that read back exactly.
std::string writePreset(const Preset& preset);

/// One value as `writePreset` writes it.
std::string jsonOf(const Value& value, const ParameterInfo& parameter);

/// The keys of a camera as one JSON object, and back. Throws PresetError.
std::string writeCamera(const Camera& camera);
Camera readCamera(const std::string& text);

/// What is made for sharing must not carry other tools' paths and tokens, nor the folder of its model.
Preset forSharing(Preset preset);

/// A sentence that names the keys which were kept but not understood, or nothing if there are none.
std::string describeForeignKeys(const Preset& preset);

}  // namespace storm
