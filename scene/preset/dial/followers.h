#pragma once

#include <optional>
#include <span>

#include "scene/preset/parameter.h"

namespace storm {

/// A parameter that can follow the dial.
struct Follower {
    const Parameter<Preset>* parameter;
    /// What the dial gives it. A foam level grows with the height that Together has given the sea.
    double (*valueAt)(const Beaufort& dial, const Together& together);
};
std::span<const Follower> followers();
/// Its place in `followers()`, if it has one.
std::optional<std::size_t> followerIndex(const ParameterInfo& parameter);

}  // namespace storm
