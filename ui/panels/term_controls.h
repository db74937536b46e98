#pragma once

#include <QWidget>

#include "ui/panels/term_selection.h"

namespace storm {

/// Every number of the selected term, as height, length, direction and period, and raw. Shown while exactly one is
/// selected.
QWidget* makeTermControls(TermSelection& selection);

/// Controls that scale and turn the selected terms together, or the whole sea. Shown the rest of the time.
QWidget* makeMasterControls(TermSelection& selection);

/// The switch that ties periods to wavelengths.
QWidget* makeDeepWaterSwitch(TermSelection& selection);

}  // namespace storm
