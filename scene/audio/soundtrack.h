#pragma once

#include <functional>
#include <span>

#include "scene/audio/slice.h"
#include "scene/params/preset.h"
#include "scene/sim/clock.h"

namespace storm {

/// Makes `count` samples of a preset's sound from the clock's time on, and gives them to `take` a few at a time.
void renderSound(const Preset& preset, const Clock& from, std::int64_t count,
                 const std::function<void(std::span<const Stereo>)>& take);

}  // namespace storm
