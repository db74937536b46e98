#pragma once

#include <QDockWidget>
#include "ui/document/model_monitor.h"

namespace storm {

class CameraEditor;
class Document;
class SoundOutput;
class Transport;
class Viewport;

/// A dock for each of `panelGroups`, in that order.
QList<QDockWidget*> makePanels(Document& document, Transport& transport, Viewport& viewport, SoundOutput& sound,
                               CameraEditor& camera, ModelMonitor& models);

}  // namespace storm
