#pragma once

class QMenu;

namespace storm {

class Viewport;

/// Adds quality, render scale, the cap on the frame rate, and the overlay of costs.
void addDisplayActions(QMenu& menu, Viewport& viewport);

}  // namespace storm
