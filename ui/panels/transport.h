#pragma once

class QMenu;
class QWidget;

namespace storm {

class Viewport;

/// The row under the scene: pause, step, the timeline and the speed. Its actions go into `menu` too.
QWidget* makeTransport(Viewport& viewport, QMenu& menu, QWidget* playButton);

}  // namespace storm
