#pragma once

class QStatusBar;

namespace storm {

class Document;
class SoundOutput;
class Transport;
class Viewport;

/// Keeps the figures of the sea on the left of the bar, and the frame rate on its right.
void fillStatusBar(QStatusBar& bar, Document& document, const Transport& transport, Viewport& viewport,
                   SoundOutput& sound);

}  // namespace storm
