#pragma once

#include <QElapsedTimer>

namespace storm {

inline double secondsOf(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e9; }

/// Measures the time between frames, and holds them to a rate.
class Pacer {
public:
    /// With `isDisplays`, it is the display's own rate, and waiting for the display is what keeps it.
    void aimFor(double fps, bool isDisplays);
    /// Returns the seconds since the frame before.
    double beginFrame(bool isMoving);
    /// The seconds until the next frame may begin.
    [[nodiscard]] double wait() const;

    [[nodiscard]] double wantedPeriod() const { return wanted_; }
    /// The recent time from one frame to the next.
    [[nodiscard]] double period() const { return period_; }

private:
    QElapsedTimer sinceFrame_;
    double wanted_ = 1.0 / 30;
    bool isDisplays_ = false;
    double period_ = 0;
    double lateness_ = 0;
    bool wasMoving_ = false;
};

}  // namespace storm
