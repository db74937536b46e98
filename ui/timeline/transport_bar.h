#pragma once

class QMenu;
class QWidget;

namespace storm {

class Transport;

/// The row under the scene: pause, step, the timeline and the speed. Its actions go into `menu` too.
QWidget* makeTransportBar(Transport& transport, QMenu& menu, QWidget* playButton);

}  // namespace storm
