#include "scene/play/flicker_guard.h"

namespace storm {

bool FlickerGuard::admits(Step step) {
    if (stepTimes_.latest() != realTime_) {
        if (stepTimes_.isFullAt(realTime_)) return false;
        stepTimes_.add(realTime_);
    }
    if (step == Step::Jump && jumpTimes_.latest() != realTime_) jumpTimes_.add(realTime_);
    return true;
}

}  // namespace storm
