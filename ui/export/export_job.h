#pragma once

#include "scene/export/sea_map.h"
#include "scene/export/text_export.h"
#include "ui/export/export_purposes.h"

namespace storm {

/// All that an export needs, so that it can run while the preset is edited.
struct ExportJob {
    ExportFormat format;
    RenderRequest request;
    Sequence sequence = {};
    SeaMap map = {};
    int lutSide = usualLutSide;

    /// Returns what the user should be told, if anything.
    [[nodiscard]] std::string run(const QString& path, const Progress& progress) const;
};

}  // namespace storm
