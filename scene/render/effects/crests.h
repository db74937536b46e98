#pragma once

#include "scene/waves/sea.h"

namespace storm {

/// A place at which to look for a breaking crest, and then the crest that was found.
struct Crest {
    glm::dvec2 rest = {};
    double secondsAgo = 0;
    /// How hard it breaks, from 0 to 1.
    double vigour = 0;
};

/// Moves each to the top of the ridge that is within `reach` of it, either way, and gives it its vigour. Only a ridge
/// above `level` breaks, and not all of a swell.
void climbCrests(std::span<Crest> crests, const Sea& swell, glm::dvec2 reach, double level);

}  // namespace storm
