#pragma once

#include "scene/export/render_request.h"

#include <QByteArray>

namespace storm {

/// A .zip of the web page, with the manifests of Lively and of Wallpaper Engine.
QByteArray wallpaperOf(const RenderRequest& request);

}  // namespace storm
