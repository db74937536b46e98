#pragma once

#include "scene/preset/json/json_text.h"

namespace storm {

class MainWindow;

/// Drags a control, a term and keys in the paused editor, as far as its preset has them. Returns for each the
/// milliseconds that a step takes on the window's thread.
Json benchDrags(MainWindow& window);

}  // namespace storm
