#pragma once

#include <QList>

class QDockWidget;

namespace storm {

class Document;
class SoundOutput;
class Transport;
class Viewport;

/// The docks that edit the preset. They watch the viewport's frames, and change the preset through the document.
QList<QDockWidget*> makePanels(Document& document, Transport& transport, Viewport& viewport, SoundOutput& sound);

}  // namespace storm
