#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>

#include "scene/animation/evaluator.h"
#include "scene/base/clock.h"
#include "scene/base/recent_times.h"

namespace storm {

/// The light of the latest strike.
struct Flash {
    /// From 0 to 1.
    double level = 0;
    /// The time of the strike, and the time at which its light last rose. The second is later after a flicker.
    double struckAt = -Clock::maxTime * 2;
    double lastRiseAt = struckAt;
    /// Where the bolt meets the sea.
    glm::dvec3 foot = {600, 0, 0};
    /// The seed for the shape of the bolt.
    std::uint32_t seed = 0;
};

/// The flash of the latest strike, whether cued or random.
Flash flashAt(const AnimationEvaluator& evaluator, const Clock& clock);

/// Limits flashes to three in any second of real time, even when fast playback, scrubbing or edits make the scene's
/// time jump.
class FlashLimiter {
public:
    /// The level to show instead of `level`.
    double limit(double level, double realTime);

private:
    RecentTimes<3> riseTimes_;
    double requestedLevel_ = 0;
    double shownLevel_ = 0;
};

}  // namespace storm
