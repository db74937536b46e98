#pragma once

#include <array>
#include <cstddef>

namespace storm {

/// Chooses the size at which the scene is drawn, so as to hold a frame rate. It steps down quickly and up slowly, and
/// each step up that has to be taken back makes it wait longer before the next, so the picture never pumps.
class ScaleGovernor {
public:
    /// The seconds of one frame.
    struct Timing {
        double drawing = 0;
        /// What no scale shrinks: a software driver composing the window.
        double showing = 0;
        /// Since the frame before.
        double period = 0;
    };

    void observe(const Timing& timing, double wantedPeriod);
    [[nodiscard]] double scale() const { return scales[level_]; }

private:
    static constexpr std::array<double, 7> scales = {1.0, 0.85, 0.72, 0.6, 0.5, 0.42, 0.35};
    static constexpr std::size_t half = 4;
    static constexpr std::size_t batch = 9;

    void decide(const Timing& usual, double wanted);

    std::array<Timing, batch> timings_ = {};
    std::size_t seen_ = 0;
    std::size_t level_ = 0;
    double sinceStep_ = 0;
    double lateFor_ = 0;
    double patience_ = 2;
    bool lastStepWasUp_ = false;
};

}  // namespace storm
