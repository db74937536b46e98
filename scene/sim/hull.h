#pragma once

#include <cmath>
#include <glm/glm.hpp>

/// The shape of a hull at scale 1, from the file that the shaders also use.
namespace storm::hull {

using glm::clamp;
using glm::max;
using glm::min;
using glm::smoothstep;
using std::pow;
using std::sqrt;

#define SHARED inline
#include "shaders/lib/hull.glsl"
#undef SHARED

}  // namespace storm::hull

namespace storm {

/// The hull that the water interacts with: the shared shape, scaled along each of the ship's axes.
struct Hull {
    glm::vec3 scale = {1, 1, 1};

    [[nodiscard]] float bow() const { return scale.x * hull::BOW; }
    [[nodiscard]] float halfBeam() const { return scale.z * hull::HALF_BEAM; }
    [[nodiscard]] float keel() const { return scale.y * hull::KEEL; }
    /// The height of the rail at `x`.
    [[nodiscard]] float rail(float x) const { return scale.y * hull::hullRail(x / scale.x); }
    /// Where the hull ends toward the bow, at the height `y`.
    [[nodiscard]] float stem(float y) const { return scale.x * hull::hullStem(y / scale.y); }
    /// The same toward the stern.
    [[nodiscard]] float stern(float y) const { return scale.x * hull::hullStern(y / scale.y); }
    [[nodiscard]] float halfWidth(float x, float y) const {
        return scale.z * hull::hullHalfWidth(x / scale.x, y / scale.y);
    }
};

}  // namespace storm
