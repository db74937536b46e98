#pragma once

#include "scene/export/sea_map.h"
#include "scene/export/text_export.h"
#include "ui/export/export_purposes.h"

namespace storm {

/// All that an export needs, so that it can run while the preset is edited.
struct Order {
    Product product;
    Shot shot;
    Film film = {};
    SeaMap map = {};
    int lutSide = usualLutSide;

    /// Returns what the user should be told, if anything.
    [[nodiscard]] std::string fill(const QString& path, const Progress& progress) const;
};

}  // namespace storm
