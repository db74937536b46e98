#pragma once

#include <span>
#include <string>
#include <vector>

#include "scene/params/parameter.h"
#include "scene/params/preset_error.h"

namespace storm {

/// Reads a preset from UTF-8 JSON. Throws PresetError with every fault that it finds.
Preset readPreset(const std::string& text);

/// Every key, in a fixed order, with numbers that read back exactly.
std::string writePreset(const Preset& preset);

/// One value as `writePreset` writes it.
std::string jsonOf(const Value& value, const ParameterInfo& parameter);

struct Adjusted {
    Preset preset;
    /// What the dial had to replace, if anything.
    std::string notice = {};
};

/// Applies settings such as "rain.count=5000", and checks the result. Throws PresetError.
Adjusted withSettings(const Preset& preset, std::span<const std::string> settings);

/// What is made for sharing must not carry other tools' paths and tokens.
Preset withoutForeignKeys(Preset preset);

/// A sentence that names the keys which were kept but not understood, or nothing if there are none.
std::string describeForeignKeys(const Preset& preset);

}  // namespace storm
