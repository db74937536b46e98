#pragma once

#include <span>
#include <string>

#include "scene/preset/preset.h"

namespace storm {

struct SettingsResult {
    Preset preset;
    /// The tracks that the settings replaced, and what the dial could not do.
    std::string notice;
};

/// Applies settings such as "rain.count=5000", and checks the result. Throws PresetError.
SettingsResult withSettings(const Preset& preset, std::span<const std::string> settings);

}  // namespace storm
