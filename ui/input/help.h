#pragma once

class QMenu;
class QWidget;

namespace storm {

class Transport;
class Viewport;

enum class KeySheet { Editor, Player };
void showKeys(QWidget& window, KeySheet which);

/// Adds the sheet of keys, the self-test and About.
void addHelpActions(QMenu& menu, Viewport& viewport, Transport& transport);

/// Says how to orbit and shoot, on the first run.
void offerFirstHint(Viewport& viewport, bool hasCrossbow);

}  // namespace storm
