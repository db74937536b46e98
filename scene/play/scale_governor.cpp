#include "scene/play/scale_governor.h"

#include <algorithm>

namespace storm {
namespace {

/// The seconds that late frames may lose in a row, so that a brief load on the machine costs no sharpness.
constexpr double forgivenDelay = 0.12;

/// The meshes are the same work at any size.
double workAt(double scale) { return 0.15 + scale * scale; }

}  // namespace

void ScaleGovernor::observe(const Timing& timing, double wantedPeriod) {
    sinceStep_ += timing.period;
    timings_[seen_] = timing;
    seen_ = (seen_ + 1) % batch;
    if (seen_ != 0) return;
    const auto median = [this](double Timing::*part) {
        std::ranges::sort(timings_, {}, part);
        return timings_[batch / 2].*part;
    };
    decide({median(&Timing::drawing), median(&Timing::showing), median(&Timing::period)}, wantedPeriod);
}

void ScaleGovernor::decide(const Timing& usual, double wanted) {
    const auto drawingAt = [&](std::size_t level) { return usual.drawing * workAt(scales[level]) / workAt(scale()); };
    const double spare = wanted - usual.showing;
    // Below half size the picture loses much. That is worth it only if the rate comes within reach there.
    const std::size_t last = scales.size() - 1;
    const bool isInReach = level_ >= half && drawingAt(last) < spare + (level_ > half ? 0.4 : 0.1) * wanted;
    const std::size_t lowest = isInReach ? last : half;
    // A late frame that was quick to draw was held up by something else, and a smaller one would be just as late.
    const bool isLate = usual.period > 1.03 * wanted && usual.drawing > 0.5 * spare;
    lateFor_ = isLate ? lateFor_ + batch * (usual.period - wanted) : 0;

    std::size_t level = level_;
    if (lateFor_ > forgivenDelay && level < lowest) {
        do ++level;
        while (level < lowest && drawingAt(level) > spare);
        if (lastStepWasUp_) patience_ *= 4;
    } else if (sinceStep_ > patience_ && level > 0 && (level > lowest || drawingAt(level - 1) < 0.85 * spare)) {
        level = std::min(level - 1, lowest);
    }
    if (level == level_) return;
    lateFor_ = 0;
    lastStepWasUp_ = level < level_;
    level_ = level;
    sinceStep_ = 0;
}

}  // namespace storm
