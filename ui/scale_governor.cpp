#include "ui/scale_governor.h"

#include <algorithm>

namespace storm {

void ScaleGovernor::observe(double cost, double period, double wanted) {
    sinceStep_ += period;
    costs_[seen_] = cost;
    periods_[seen_] = period;
    seen_ = (seen_ + 1) % batch;
    if (seen_ != 0) return;
    std::ranges::sort(costs_);
    std::ranges::sort(periods_);
    decide(costs_[batch / 2], periods_[batch / 2], wanted);
}

void ScaleGovernor::decide(double cost, double period, double wanted) {
    const auto costAt = [&](std::size_t level) { return cost * scales[level] * scales[level] / (scale() * scale()); };
    std::size_t level = level_;
    // A late frame that was quick to draw was held up by something else, and a smaller one would be just as late.
    if (period > 1.12 * wanted && cost > 0.5 * wanted) {
        while (level + 1 < scales.size() && (level == level_ || costAt(level) > wanted)) ++level;
        if (level != level_ && lastStepWasUp_) patience_ *= 4;
    } else if (level > 0 && sinceStep_ > patience_ && costAt(level - 1) < 0.8 * wanted) {
        --level;
    }
    if (level == level_) return;
    lastStepWasUp_ = level < level_;
    level_ = level;
    sinceStep_ = 0;
}

}  // namespace storm
