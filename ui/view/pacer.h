#pragma once

#include <QElapsedTimer>

#include "scene/play/scale_governor.h"

namespace storm {

inline double secondsOf(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e9; }

/// Measures the time between frames, holds them to a rate, and chooses a size at which that can be reached.
class Pacer {
public:
    /// With `isDisplays`, it is the display's own rate, and waiting for the display is what keeps it.
    void aimFor(double fps, bool isDisplays);
    /// Returns the seconds since the frame before. `last` is what that one took, if it is a fair measure.
    double beginFrame(bool isMoving, std::optional<ScaleGovernor::Timing> last);
    /// The seconds until the next frame may begin.
    [[nodiscard]] double wait() const;

    [[nodiscard]] double wantedPeriod() const { return wanted_; }
    /// The recent time from one frame to the next.
    [[nodiscard]] double period() const { return period_; }
    [[nodiscard]] double scale() const { return governor_.scale(); }
    void forgetScale() { governor_ = {}; }

private:
    ScaleGovernor governor_;
    QElapsedTimer sinceFrame_;
    double wanted_ = 1.0 / 30;
    bool isDisplays_ = false;
    double period_ = 0;
    double lateness_ = 0;
    bool wasMoving_ = false;
};

}  // namespace storm
