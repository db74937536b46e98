#include "scene/play/flicker_guard.h"

#include <algorithm>
#include <span>

namespace storm {
namespace {

void noteTime(std::span<double> times, double now) {
    if (times.back() == now) return;
    std::shift_left(times.begin(), times.end(), 1);
    times.back() = now;
}

}  // namespace

bool FlickerGuard::admits(Step step) {
    if (stepTimes_.back() != realTime_ && realTime_ - stepTimes_.front() <= 1) return false;
    noteTime(stepTimes_, realTime_);
    if (step == Step::Jump) noteTime(jumpTimes_, realTime_);
    return true;
}

}  // namespace storm
