#pragma once

#include <QSize>
#include <optional>

#include "scene/files/preset_file.h"
#include "scene/preset/json/json_text.h"
#include "scene/render/quality.h"

namespace storm {

struct WindowBench {
    LoadedPreset loaded;
    double time = 0;
    /// Of the whole window.
    QSize size;
    std::optional<Quality> quality;
    double seconds = 0;
};

/// Plays the real editor with its default settings, and then edits the scene while it plays.
Json benchWindow(const WindowBench& bench);

}  // namespace storm
