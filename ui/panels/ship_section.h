#pragma once

#include "ui/document/document.h"
#include "ui/document/model_monitor.h"
#include "ui/widgets/section.h"

namespace storm {

/// The ship's parameters, with the choice of a model at the top.
Section* makeShipSection(Document& document, ModelMonitor& models);

/// It is disabled while the ship is a model.
Section* makeLanternSection(Document& document);

}  // namespace storm
