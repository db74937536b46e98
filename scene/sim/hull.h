#pragma once

#include <algorithm>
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
#include "scene/model/hull_shape.h"
#include "shaders/lib/hull.glsl"
#undef SHARED

}  // namespace storm::hull

namespace storm {

/// The hull that the water interacts with.
struct Hull {
    /// That of a model. Without one, it is the shared shape.
    const HullShape* measured = nullptr;
    /// The shared shape roughly fits a model when it is scaled by this, and then moved along x. The wake uses that.
    glm::vec3 scale = {1, 1, 1};
    float shift = 0;

    /// How far it reaches from the origin, ahead or astern.
    [[nodiscard]] float halfLength() const {
        return measured != nullptr ? std::max(stem(measured->mainRail()), -stern(measured->mainRail())) : hull::BOW;
    }
    [[nodiscard]] float halfBeam() const { return scale.z * hull::HALF_BEAM; }
    [[nodiscard]] float keel() const { return measured != nullptr ? measured->keel() : hull::KEEL; }
    /// The height of the rail at `x`.
    [[nodiscard]] float rail(float x) const { return measured != nullptr ? measured->rail(x) : hull::hullRail(x); }
    /// Where the hull ends toward the bow, at the height `y`.
    [[nodiscard]] float stem(float y) const { return measured != nullptr ? measured->stem(y) : hull::hullStem(y); }
    /// The same toward the stern.
    [[nodiscard]] float stern(float y) const { return measured != nullptr ? measured->stern(y) : hull::hullStern(y); }
    [[nodiscard]] float halfWidth(float x, float y) const {
        if (measured == nullptr) return hull::hullHalfWidth(x, y);
        const HullShape::Offsets offsets = measured->offsetsAt(x, y);
        return offsets.beyondEnds > 0 ? 0 : offsets.width() / 2;
    }
};

}  // namespace storm
