#pragma once

class QMenu;
class QWidget;

namespace storm {

class Viewport;

enum class KeySheet { Editor, Player };
void showKeys(QWidget& window, KeySheet which);

/// Adds the sheet of keys and About.
void addHelpActions(QMenu& menu, Viewport& viewport);

/// Says how to orbit and shoot, on the first run.
void offerFirstHint(Viewport& viewport);

}  // namespace storm
