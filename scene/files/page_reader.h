#pragma once

#include <QIODevice>

#include "scene/files/png_text.h"

// How a preset is read back from a web page that was exported.
namespace storm {

bool isPage(QIODevice& device);
/// Throws PresetError.
EmbeddedPreset readPage(QIODevice& device);

}  // namespace storm
