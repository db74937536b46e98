#pragma once

#include <QSize>
#include <QString>
#include <QStringList>
#include <functional>
#include <optional>
#include <stdexcept>

#include "scene/base/clock.h"
#include "scene/files/model_file.h"
#include "scene/files/still_settings.h"
#include "scene/model/model.h"
#include "scene/preset/preset.h"
#include "scene/render/quality.h"

namespace storm {

inline constexpr int longestSide = 16384;
/// What a picture holds: graded levels of 8 bits or of 16, or linear light in half floats.
enum class PixelFormat { Graded8, Graded16, LinearHalf };

struct RenderRequest {
    Preset preset;
    StillSettings still = {};
    QSize size = {1920, 1080};
    /// The file that the preset came from, which no export may replace.
    QString source = {};
    /// What draws it: see HeadlessContext.
    std::string device;
    PixelFormat depth = PixelFormat::Graded8;
    /// Whether an EXR gets depth and masks.
    bool hasLayers = false;

    /// The files that a result must never replace.
    [[nodiscard]] QStringList inputs() const { return modelFilesOf(preset) << source; }
};

struct Cancelled : std::runtime_error {
    explicit Cancelled(const std::string& outcome = "nothing was written")
        : std::runtime_error("cancelled; " + outcome) {}
};

/// Why a job failed, in words for the user.
inline std::string describe(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "there is not enough memory" : error.what();
}

/// How much of a job is done.
struct Completion {
    /// From 0 to 1.
    double fraction = 0;
    /// A video makes its sound before its pictures. That is counted apart, since it says nothing of how long they take.
    bool isOfSoundtrack = false;
};

/// Is called as a job goes on. It may throw Cancelled.
using Progress = std::function<void(Completion)>;

}  // namespace storm
