#pragma once

#include <QList>

class QDockWidget;

namespace storm {

class Document;
class Viewport;

/// The docks that edit the preset. They watch the viewport's frames, and change the preset through the document.
QList<QDockWidget*> makePanels(Document& document, Viewport& viewport);

}  // namespace storm
