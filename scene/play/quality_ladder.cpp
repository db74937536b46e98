#include "scene/play/quality_ladder.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace storm {

namespace {

constexpr std::array ladderScales = {1.0, 0.85, 0.72, 0.6, 0.5, 0.42, 0.35};

/// The cost of a pixel at each quality, and what multisampling adds. They need only be right within a third.
constexpr std::array<double, qualityNames.size()> qualityCosts = {1, 3.2, 6, 32 * 6};
constexpr double multisamplingCost = 1.5;

/// A step down aims to use no more than the first fraction of the budget, and a step up the second. The gap between
/// them and 1 is what keeps the ladder from hunting.
constexpr double descentFraction = 0.92;
constexpr double climbFraction = 0.8;

}  // namespace

QualitySettings settingsFor(const Rung& rung) {
    QualitySettings settings = liveSettingsFor(rung.quality);
    if (rung.isMultisampled) settings.multisamples = settingsFor(rung.quality).multisamples;
    return settings;
}

QualityLadder::QualityLadder(std::optional<double> slowness) : slowness_(slowness) { buildSteps(); }

void QualityLadder::setConditions(const Conditions& conditions) {
    if (conditions == conditions_) return;
    conditions_ = conditions;
    retreats_ = 0;
    buildSteps();
}

void QualityLadder::buildSteps() {
    const bool isSoftware = conditions_.isSoftware;
    // A GPU needs a part of each frame for showing it. In software, that is part of the time that is measured.
    const auto budgetFor = [&](double fps) { return (isSoftware ? 1 : 0.9) / std::min(fps, conditions_.maxFps); };
    const double forEffects = budgetFor(isSoftware ? 30 : 60);
    const double forSharpness = budgetFor(isSoftware ? 12 : 60);
    const double scale = conditions_.scale.value_or(1);

    steps_.clear();
    if (canMultisample_ && !isSoftware && conditions_.quality.value_or(Quality::High) == Quality::High)
        steps_.push_back({{Quality::High, scale, true}, forEffects});
    if (!conditions_.quality) {
        for (const Quality quality : {Quality::High, Quality::Medium}) steps_.push_back({{quality, scale}, forEffects});
    }

    for (const double fraction : ladderScales) {
        steps_.push_back({{conditions_.quality.value_or(Quality::Standard), scale * fraction}, forSharpness});
        if (conditions_.scale) break;
    }

    moveTo(bestWithin(descentFraction));
    tooSlow_.reset();
}

Rung QualityLadder::rung() const {
    if (retreats_ == 0) return steps_[step_].rung;
    // The first retreat gives up quality, and each later one half of the size.
    return {Quality::Standard, steps_[step_].rung.scale * std::exp2(1 - retreats_)};
}

double QualityLadder::workOf(const Rung& rung) const {
    // The meshes and the maps are the same work at any size: about as much as this many million pixels.
    const double fixed = conditions_.isSoftware ? 0.35 : 0.15;
    return qualityCosts[static_cast<std::size_t>(rung.quality)] * (rung.isMultisampled ? multisamplingCost : 1) *
           (fixed + conditions_.pixels / 1e6 * rung.scale * rung.scale);
}

std::optional<double> QualityLadder::stillSeconds() const {
    if (!slowness_) return std::nullopt;
    // It cannot spread its clouds over several frames, and draws them larger.
    constexpr double exactSkyCost = 1.8;
    return *slowness_ * exactSkyCost * workOf({Quality::High, 1, true});
}

std::size_t QualityLadder::bestWithin(double fraction) const {
    // An unknown device is taken for a good integrated GPU, or for a CPU that just manages the full size.
    const double guess = conditions_.isSoftware ? 0.05 / workOf({}) : 0.0018;
    const auto fits = [&](const Step& step) {
        return slowness_.value_or(guess) * workOf(step.rung) <= fraction * step.budget;
    };
    return static_cast<std::size_t>(std::find_if(steps_.begin(), steps_.end() - 1, fits) - steps_.begin());
}

void QualityLadder::observe(const Timing& timing) {
    if (retreats_ > 0) {
        // Memory may have come free.
        constexpr double retrySeconds = 30;
        sinceRetreat_ += timing.elapsed;
        if (sinceRetreat_ > retrySeconds) {
            sinceRetreat_ = 0;
            --retreats_;
        }
        return;
    }
    // The first frame on a rung compiles shaders and fills caches, and a GPU reports each time a frame late.
    constexpr int unfairFrames = 2;
    if (++frames_ <= unfairFrames) return;
    sinceMove_ += timing.elapsed;

    constexpr std::size_t fewestTimes = 3;
    constexpr std::size_t mostTimes = 15;
    if (times_.size() == mostTimes) times_.erase(times_.begin());
    times_.push_back(timing);
    if (times_.size() < fewestTimes) return;
    std::vector<Timing> sorted = times_;
    std::ranges::sort(sorted, {}, &Timing::drawing);
    // The slowest frame is left out of the mean, since one hitch says little.
    double periods = 0;
    for (std::size_t i = 0; i + 1 < sorted.size(); ++i) periods += sorted[i].period;
    decide(sorted[sorted.size() / 2].drawing, periods / static_cast<double>(sorted.size() - 1), timing.elapsed);
}

bool QualityLadder::isSettled() const { return sinceMove_ > 2; }

std::size_t QualityLadder::climbTarget(double usualSeconds) const {
    // A GPU with little to do lowers its clock, and the CPU's part does not grow with the quality. Predictions from
    // below can thus be far too slow, so with this much time to spare, the next quality is simply tried.
    constexpr double trialFraction = 0.55;
    const bool isWorthATrial = step_ > 0 && steps_[step_ - 1].rung.scale == steps_[step_].rung.scale &&
                               usualSeconds < trialFraction * steps_[step_ - 1].budget;
    const std::size_t highest = std::min(bestWithin(climbFraction), isWorthATrial ? step_ - 1 : step_);
    const auto isOpen = [&](const Step& step) { return !step.retryBelow || slowness_ < step.retryBelow; };
    std::size_t target = step_;
    while (target > highest && isOpen(steps_[target - 1])) --target;
    return target;
}

void QualityLadder::decide(double usualSeconds, double meanPeriod, double elapsed) {
    const double budget = steps_[step_].budget;
    slowness_ = usualSeconds / workOf(steps_[step_].rung);
    if (const auto left = std::exchange(tooSlow_, std::nullopt)) steps_[*left].retryBelow = 0.7 * *slowness_;

    // A step that barely fits is given up at once, and not some time later, when noise tips it over.
    const double limit = sinceMove_ < 0.6 && !conditions_.isSoftware ? 0.95 * budget : budget;
    // Showing a frame can take more than was allowed for. But a late frame that was quick to draw was held up by
    // something else, and a cheaper one would be just as late.
    const bool isLate = usualSeconds > limit || (meanPeriod > 1.2 * budget && usualSeconds > 0.5 * budget);
    const std::size_t higher = climbTarget(usualSeconds);
    lateFor_ = isLate && step_ + 1 < steps_.size() ? lateFor_ + elapsed : 0;
    earlyFor_ = higher < step_ && !isLate ? earlyFor_ + elapsed : 0;

    if (lateFor_ > (isSettled() ? 1 : 0.1)) {
        // On a settled step, it is the load that has changed, and not the step that is too slow.
        // In software, other programs take their turn all the time, and the next scale can be predicted well.
        const bool isScaleInSoftware =
            conditions_.isSoftware && steps_[step_].rung.quality == steps_.back().rung.quality;
        if (!isSettled() && !isScaleInSoftware) tooSlow_ = step_;
        moveTo(std::max(bestWithin(descentFraction), step_ + 1));
    } else if (earlyFor_ > (isSettled() ? 2 : 0.1)) {
        moveTo(higher);
    }
}

void QualityLadder::moveTo(std::size_t step) {
    step_ = step;
    times_.clear();
    frames_ = 0;
    sinceMove_ = lateFor_ = earlyFor_ = 0;
}

bool QualityLadder::retreat() {
    if (rung().isMultisampled) {
        canMultisample_ = false;
        buildSteps();
        return true;
    }
    constexpr int maxRetreats = 8;
    sinceRetreat_ = 0;
    if (retreats_ == maxRetreats) return false;
    ++retreats_;
    return true;
}

}  // namespace storm
