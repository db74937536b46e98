#pragma once

class QMenu;

namespace storm {

class Transport;

/// Adds pausing, the views, circling and Reduce Motion: what the editor and the player both offer.
void addSceneActions(QMenu& menu, Transport& transport);

}  // namespace storm
