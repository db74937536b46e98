#pragma once

#include <QByteArray>

#include "scene/export/render_request.h"

// One HTML file that plays a preset offline, and carries it as a PNG does.
namespace storm {

/// Throws if the program was built without the player.
QByteArray pageOf(const RenderRequest& request);

}  // namespace storm
