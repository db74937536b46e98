#pragma once

#include <QSize>
#include <QString>
#include <functional>
#include <optional>
#include <stdexcept>

#include "scene/params/clock.h"
#include "scene/params/preset.h"
#include "scene/render/detail.h"

namespace storm {

inline constexpr int longestSide = 16384;
inline constexpr int mostSupersampling = 4;

/// With a preset and a size, all that decides a picture.
struct Moment {
    double time = 0;
    /// The loop that it is part of, if any.
    Loop loop = {};
    /// Without one, a still is high, and so is a film but in software.
    std::optional<Quality> quality = {};
    /// How many samples a pixel gets each way.
    int supersampling = 1;
    /// The rate of the film that it is a frame of, which decides how long the shutter is open.
    double fps = 30;
    /// The whole sphere, as an equirectangular picture.
    bool isPanorama = false;
    /// The camera that it is seen through, if that is not the preset's own. See `Simulation::setView`.
    std::optional<Camera> view = {};

    [[nodiscard]] Clock clock() const { return {time, loop}; }
};

/// What a picture holds: graded levels of 8 bits or of 16, or linear light in half floats.
enum class Depth { Bytes, Deep, Light };

struct Shot {
    Preset preset;
    Moment moment = {};
    QSize size = {1920, 1080};
    /// The file that the preset came from, which no export may replace.
    QString source = {};
    /// What draws it: see HeadlessContext.
    std::string device = {};
    Depth depth = Depth::Bytes;
};

struct Cancelled : std::runtime_error {
    explicit Cancelled(const std::string& outcome = "nothing was written")
        : std::runtime_error("cancelled; " + outcome) {}
};

/// Why a job failed, in words for the user.
inline std::string describe(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "there is not enough memory" : error.what();
}

/// Hears how much of a job is done, from 0 to 1. It may throw Cancelled.
using Progress = std::function<void(double)>;

}  // namespace storm
