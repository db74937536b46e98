#include "scene/render/refinement.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "scene/render/gl/driver.h"

namespace storm {

Refinement::Refinement(const RenderSettings& settings, double stepSeconds, double sampleSeconds)
    : settings_(settings),
      stepSeconds_(stepSeconds),
      skyFraction_(std::min(stepSeconds / sampleSeconds, 0.25)),
      fraction_(std::min(stepSeconds / sampleSeconds, 1.0)),
      firstFraction_(fraction_) {}

double Refinement::resized(double fraction, double seconds) const {
    // Below this, the cost that every step has would be most of the work.
    constexpr double minFraction = 1.0 / 64;
    // Whole doublings, so that the target of a band is seldom allocated again.
    const double doublings = std::clamp(std::trunc(std::log2(stepSeconds_ / seconds) * 1.5), -1.0, 1.0);
    return std::clamp(fraction * std::exp2(doublings), minFraction, 1.0);
}

bool Refinement::step(Renderer& renderer, const Frame& frame) {
    const auto began = std::chrono::steady_clock::now();
    const auto awaitSeconds = [&] {
        awaitDriver();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    };
    if (!hasSky_) {
        hasSky_ = renderer.prepareSky(frame, settings_, skyFraction_);
        // The last parts of the sky cost far more than the first.
        skyFraction_ = std::min(resized(skyFraction_, awaitSeconds()), 0.25);
        return false;
    }

    const int rows = 4 * static_cast<int>(std::ceil(fraction_ * settings_.size.y / 4));
    renderer.renderSlice(frame, settings_, {sample_, row_, rows});
    fraction_ = resized(fraction_, awaitSeconds());
    if (row_ == 0) firstFraction_ = fraction_;
    row_ += rows;
    if (row_ < settings_.size.y) return false;
    row_ = 0;
    ++sample_;
    fraction_ = firstFraction_;
    return true;
}

}  // namespace storm
