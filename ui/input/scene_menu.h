#pragma once

#include <functional>

#include "scene/preset/animation.h"

class QMenu;

namespace storm {

class Transport;

/// Adds pausing, the views, circling and Reduce Motion: what the editor and the player both offer.
void addSceneActions(QMenu& menu, Transport& transport);
/// Adds a key for each kind of cue.
void addCueActions(QMenu& menu, const std::function<void(Cue::Kind)>& cue);
void addBlackout(QMenu& menu, Transport& transport);

}  // namespace storm
