#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "scene/base/fixed_list.h"

namespace storm {

struct Splash {
    /// Its spray is down after the first third; the foam that it leaves fades for the rest.
    static constexpr double life = 5;

    glm::dvec3 position = {};
    /// The level velocity that the spray is thrown with.
    glm::dvec3 push = {};
    double size = 1;
    double startedAt = 0;
    std::uint32_t shape = 0;
    bool isAtBow = false;
};
using Splashes = FixedList<Splash, 48>;

/// The sparks of one hit.
struct Sparks {
    static constexpr double life = 0.7;

    glm::dvec3 position = {};
    double startedAt = 0;
    std::uint32_t shape = 0;
};

}  // namespace storm
