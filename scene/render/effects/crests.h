#pragma once

#include <glm/glm.hpp>
#include <span>

#include "scene/waves/sea.h"

namespace storm {

/// A candidate for a breaking crest. `findCrests` moves it to the crest that it finds.
struct Crest {
    glm::dvec2 rest = {};
    double secondsAgo = 0;
    /// How hard it breaks, from 0 to 1.
    double strength = 0;
};

/// Moves each candidate to the top of a ridge within ±`searchOffset` of it, and sets its strength. The strength stays 0
/// unless the ridge is sharp and above `minHeight`.
void findCrests(std::span<Crest> crests, const Sea& swell, glm::dvec2 searchOffset, double minHeight);

}  // namespace storm
