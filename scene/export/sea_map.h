#pragma once

#include "scene/export/sequence.h"

namespace storm {

/// The sea from above, as numbers for an engine.
struct SeaMap {
    enum class Kind { Height, Normal, Foam };
    static constexpr std::array<std::string_view, 3> names = {"height", "normal", "foam"};

    Kind kind = Kind::Height;
    /// Its width. Its pixels are square.
    double metres = 512;
    bool tiles = false;
};

/// Writes an EXR or a 16-bit PNG of the request's size and time, or with a `sequence`, numbered ones. Returns
/// what the user should be told.
std::string exportMap(const RenderRequest& request, const SeaMap& map, const std::optional<Sequence>& sequence,
                      const QString& path, const Progress& progress = {});

}  // namespace storm
