#include "scene/waves/foam_cover.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace storm {

namespace {

using Real = double;
#include "shaders/lib/foam_bands.glsl"

}  // namespace

double crestCover(double height, double start, double full) {
    // Equal levels give a hard edge.
    return glm::smoothstep(start, std::max(full, start + 1e-9), height);
}

FoamBands::FoamBands(const Clock& clock)
    : waveVectors{{{FOAM_BAND_FIRST_X, FOAM_BAND_FIRST_Z}, {FOAM_BAND_SECOND_X, FOAM_BAND_SECOND_Z}}},
      angles(clock.angle(FOAM_BAND_FIRST_T), clock.angle(FOAM_BAND_SECOND_T)) {}

double FoamBands::at(glm::dvec2 point) const {
    return FOAM_BAND_MEAN + FOAM_BAND_SWING * std::sin(dot(point, waveVectors[0]) + angles.x) *
                                std::sin(dot(point, waveVectors[1]) + angles.y);
}

double FoamBands::mean() { return FOAM_BAND_MEAN; }

}  // namespace storm
