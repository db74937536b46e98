#pragma once

#include "scene/export/render_request.h"
#include "scene/files/png_text.h"

// One HTML file that plays a preset offline, and carries it as a PNG does.
namespace storm {

/// Throws if the program was built without the player.
QByteArray pageOf(const RenderRequest& request);

bool isPage(QIODevice& device);
/// Throws PresetError.
EmbeddedPreset readPage(QIODevice& device);

}  // namespace storm
