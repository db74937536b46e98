#pragma once

#include <optional>

#include "scene/base/clock.h"
#include "scene/preset/preset.h"
#include "scene/render/quality.h"

namespace storm {

inline constexpr int maxSupersampling = 4;

/// With a preset and a size, all that decides a picture.
struct StillSettings {
    double time = 0;
    /// The loop that it is part of, if any.
    Loop loop = {};
    /// Without one, a still is high, and so is a sequence but in software.
    std::optional<Quality> quality;
    /// How many samples a pixel gets each way.
    int supersampling = 1;
    /// The rate of the sequence that it is a frame of, which decides how long the shutter is open.
    double fps = 30;
    /// The whole sphere, as an equirectangular picture.
    bool isPanorama = false;
    /// The camera that it is seen through, if that is not the preset's own. See `Simulation::setView`.
    std::optional<Camera> view;

    [[nodiscard]] Clock clock() const { return {time, loop}; }
};

}  // namespace storm
