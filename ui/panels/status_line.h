#pragma once

class QStatusBar;

namespace storm {

class Document;
class Viewport;

/// Keeps the figures of the sea on the left of the bar, and the frame rate on its right.
void fillStatusBar(QStatusBar& bar, Document& document, Viewport& viewport);

}  // namespace storm
