#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "scene/base/clock.h"

namespace storm {

/// From 0 for water below the level where foam starts, to 1 above the level where it is full.
double crestCover(double height, double start, double full);

/// The slow bands in which crests are whiter. They are the product of two sine waves.
struct FoamBands {
    explicit FoamBands(const Clock& clock);

    /// The factor for the cover at a point, and its mean over the whole sea.
    [[nodiscard]] double at(glm::dvec2 point) const;
    static double mean();

    std::array<glm::dvec2, 2> waveVectors;
    /// Of each wave at the origin.
    glm::dvec2 angles;
};

}  // namespace storm
