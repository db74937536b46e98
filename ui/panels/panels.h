#pragma once

#include <QDockWidget>

namespace storm {

class CameraEditor;
class Document;
class SoundOutput;
class Transport;
class Viewport;

/// A dock for each of `panelGroups`, in that order.
QList<QDockWidget*> makePanels(Document& document, Transport& transport, Viewport& viewport, SoundOutput& sound,
                               CameraEditor& camera);

}  // namespace storm
