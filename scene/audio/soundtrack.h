#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "scene/audio/audio_block.h"
#include "scene/base/clock.h"
#include "scene/preset/preset.h"

namespace storm {

/// Renders `count` samples of a preset's sound, starting at the time of `from`, and passes them to `consume` in pieces.
/// The listener is at `view`, or else at the preset's camera.
void renderSound(const Preset& preset, const Clock& from, const std::optional<Camera>& view, std::int64_t count,
                 const std::function<void(std::span<const Stereo>)>& consume);

}  // namespace storm
