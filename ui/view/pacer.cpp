#include "ui/view/pacer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace storm {

void Pacer::aimFor(double fps, bool isDisplays) {
    wanted_ = 1 / fps;
    isDisplays_ = isDisplays;
}

double Pacer::beginFrame(bool isMoving) {
    const double elapsed = sinceFrame_.isValid() ? secondsOf(sinceFrame_) : 0;
    sinceFrame_.start();
    const bool isSteady = std::exchange(wasMoving_, isMoving) && elapsed < 5;
    // The next frame makes up for a late one, or a timer's delays would add up to a slower rate.
    lateness_ = isSteady ? std::clamp(lateness_ + elapsed - wanted_, -0.001, wanted_ / 2) : 0;
    if (isSteady) period_ = period_ == 0 ? elapsed : std::lerp(period_, elapsed, 0.1);
    return elapsed;
}

double Pacer::wait() const {
    if (!sinceFrame_.isValid()) return 0;
    // Some drivers never wait for the display, so even its rate needs a limit, which must not get in its way.
    const double least = isDisplays_ ? 0.75 * wanted_ : wanted_ - lateness_;
    return std::max(least - secondsOf(sinceFrame_), 0.0);
}

}  // namespace storm
