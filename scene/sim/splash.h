#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "scene/base/fixed_list.h"

namespace storm {

struct Splash {
    /// In seconds. The spray has fallen after the first third, and the foam fades for the rest.
    static constexpr double life = 5;

    glm::dvec3 position = {};
    /// The horizontal velocity that is added to the spray.
    glm::dvec3 push = {};
    double size = 1;
    double startedAt = 0;
    /// The seed for its random details.
    std::uint32_t seed = 0;
    bool isAtBow = false;
};
using Splashes = FixedList<Splash, 48>;

/// The sparks of one hit.
struct Sparks {
    static constexpr double life = 0.7;

    glm::dvec3 position = {};
    double startedAt = 0;
    /// The seed for its random details.
    std::uint32_t seed = 0;
};

}  // namespace storm
