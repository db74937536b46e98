#pragma once

#include <functional>
#include <optional>
#include <span>

#include "scene/audio/audio_block.h"
#include "scene/base/clock.h"
#include "scene/preset/preset.h"

namespace storm {

/// Makes `count` samples of a preset's sound from the clock's time on, and gives them to `take` a few at a time. It is
/// heard from `view`, or else from the preset's camera.
void renderSound(const Preset& preset, const Clock& from, const std::optional<Camera>& view, std::int64_t count,
                 const std::function<void(std::span<const Stereo>)>& take);

}  // namespace storm
