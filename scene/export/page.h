#pragma once

#include <QByteArray>

#include "scene/export/render_request.h"

// One HTML file that plays a preset offline, and carries it as a PNG does.
namespace storm {

/// A JPEG, which a page shows until it plays.
QByteArray posterOf(RenderRequest request);

struct PageOptions {
    /// It is made if it is empty.
    QByteArray poster = {};
    /// A wallpaper is silent, has no buttons, and caps its rate.
    bool isWallpaper = false;
};

/// Throws if the program was built without the player, as `pageOf` does.
void checkWebPlayer();
QByteArray pageOf(const RenderRequest& request, const PageOptions& options = {});

}  // namespace storm
