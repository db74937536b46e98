#pragma once

class QMenu;

namespace storm {

class Viewport;

/// Adds the sheet of keys and About.
void addHelpActions(QMenu& menu, Viewport& viewport);

/// Says how to orbit and shoot, on the first run.
void offerFirstHint(Viewport& viewport);

}  // namespace storm
