#pragma once

#include <QWidget>

#include "ui/waves/term_selection.h"

namespace storm {

/// With one term selected, every number of it. Otherwise, controls that scale and turn the selected terms together, or
/// the whole sea. Both take the same room.
QWidget* makeTermControls(TermSelection& selection);

}  // namespace storm
