#pragma once

#include "scene/base/recent_times.h"

namespace storm {

/// Keeps what is sent during a show from flashing more than three times a second. A sudden change of the picture, or
/// one that turns back, is half of a flash: a step. Live values, cuts and blackouts share five steps in any second.
class FlickerGuard {
public:
    /// A jump is a step that may take the picture a long way back.
    enum class Step { Small, Jump };

    void advance(double realSeconds) { realTime_ += realSeconds; }
    /// Counts a step in this frame, or returns false if it must wait. All steps in one frame count as one.
    bool admits(Step step);
    /// Whether the picture has jumped twice within a second, so that lightning would add too many flashes.
    [[nodiscard]] bool isFlickering() const { return jumpTimes_.isFullAt(realTime_); }

private:
    double realTime_ = 0;
    /// The latest frames that had a step, and those that had a jump.
    RecentTimes<5> stepTimes_;
    RecentTimes<2> jumpTimes_;
};

}  // namespace storm
