#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "scene/animation/evaluator.h"
#include "scene/base/clock.h"

namespace storm {

/// The light of the latest strike.
struct Flash {
    /// From 0 to 1.
    double level = 0;
    /// When the strike came, and when its light last rose, which a flicker makes later.
    double struckAt = -Clock::maxTime * 2;
    double roseAt = struckAt;
    /// Where the bolt meets the sea.
    glm::dvec3 foot = {600, 0, 0};
    std::uint32_t shape = 0;
};

/// The latest strike, whether it was cued or came by itself.
Flash flashAt(const AnimationEvaluator& evaluator, const Clock& clock);

/// Holds flashes to three in any second of real time, whatever fast play, scrubbing or edits do to the scene's time.
class FlashLimiter {
public:
    /// The level to show instead of `level`.
    double limit(double level, double realTime);

private:
    std::array<double, 3> rises_ = {-2, -2, -2};
    double asked_ = 0;
    double shown_ = 0;
};

}  // namespace storm
