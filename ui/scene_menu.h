#pragma once

class QMenu;

namespace storm {

class Viewport;

/// Adds pausing, the views, circling and Reduce Motion: what the editor and the player both offer.
void addSceneActions(QMenu& menu, Viewport& viewport);

}  // namespace storm
