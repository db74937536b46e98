#pragma once

#include "scene/io/sea_map.h"
#include "scene/io/text_export.h"
#include "ui/export/products.h"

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
