#pragma once

#include <QString>
#include <functional>

#include "scene/preset/animation.h"

class QMenu;

namespace storm {

class Transport;

/// Adds pausing, the views, circling and Reduce Motion: what the editor and the player both offer.
void addSceneActions(QMenu& menu, Transport& transport);
/// Adds a key that fires each kind of cue now. `fired` is told the name of the key.
void addFireActions(QMenu& menu, Transport& transport, const std::function<void(const QString&)>& fired = {});

/// Adds the same keys with Shift, for putting a cue on the timeline.
void addCueActions(QMenu& menu, const std::function<void(Cue::Kind)>& add);

void addBlackout(QMenu& menu, Transport& transport);

}  // namespace storm
