#pragma once

#include <QSize>
#include <functional>
#include <optional>
#include <stdexcept>

#include "scene/params/preset.h"
#include "scene/render/target.h"

namespace storm {

inline constexpr int longestSide = 16384;
inline constexpr int mostSupersampling = 4;

/// With a preset and a size, all that decides a picture.
struct Moment {
    double time = 0;
    /// The length of the loop that it is part of, or 0.
    double loop = 0;
    /// Without one, the driver decides.
    std::optional<Quality> quality = {};
    /// How many samples a pixel gets each way.
    int supersampling = 1;
};

struct Shot {
    Preset preset;
    Moment moment = {};
    QSize size = {1920, 1080};
};

struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("cancelled; nothing was written") {}
};

/// Hears how much of a job is done, from 0 to 1. It may throw Cancelled.
using Progress = std::function<void(double)>;

}  // namespace storm
