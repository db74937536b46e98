#pragma once

#include <optional>
#include <string>

#include "scene/render/render_settings.h"

namespace storm {

/// How this machine shows the scene. None of it is part of a preset.
struct DisplayOptions {
    /// Without one, it follows the frame rate.
    std::optional<Quality> quality;
    /// The fraction of the window's pixels that is drawn each way, or 0 to follow the frame rate.
    double scale = 0;
    /// 0 leaves it to the display.
    double maxFps = 0;
    bool showsCosts = false;

    /// What the user last chose. A setting that makes no sense counts as not set.
    static DisplayOptions remembered();
    void remember() const;
};

/// What `QualityLadder::slowness` last gave for the device of that name.
std::optional<double> rememberedSlowness(const std::string& device);
void rememberSlowness(const std::string& device, double slowness);

}  // namespace storm
