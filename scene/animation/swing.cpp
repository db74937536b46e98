#include "scene/animation/swing.h"

#include "scene/base/constants.h"
#include "scene/base/random.h"

#include <algorithm>
#include <cmath>

namespace storm {
namespace {

constexpr double swingsInPeriod = 24;

}  // namespace

Swing::Swing(const Preset& preset, const Loop& loop)
    : reach_(preset.beaufort.drift),
      period_(loop ? loop.seconds : swingsInPeriod * 60 * preset.beaufort.driftMinutes),
      settlesAt_(loop.start) {
    for (const Track& track : preset.animation->tracks) settlesAt_ = std::max(settlesAt_, track.keys.back().time);
    constexpr std::array relativeRates = {1.0, 0.55, 1.7};
    for (std::size_t i = 0; i < turns_.size(); ++i) {
        const Random random(preset.seed, Purpose::Swing, static_cast<std::int64_t>(i));
        const double turns =
            period_ / (60 * preset.beaufort.driftMinutes) * relativeRates[i] * random.between(0, 0.85, 1.15);
        turns_[i] = std::copysign(std::round(turns), random.unit(1) - 0.5);
    }
}

double Swing::applied(const ParameterInfo& parameter, double value, double time) const {
    constexpr std::array weights = {0.6, 0.25, 0.15};
    const double angle = tau * std::fmod(time, period_) / period_;
    double forces = 0;
    for (std::size_t i = 0; i < turns_.size(); ++i) forces += reach_ * weights[i] * std::sin(turns_[i] * angle);

    // Rain and lightning double with every two forces, so a preset that has none never gets any.
    constexpr double coverPerForce = 0.06;
    double swung = value * std::exp2(forces / 2);
    if (parameter.group == "beaufort") swung = value + forces;
    if (parameter.group == "sky") swung = value + coverPerForce * forces;
    return std::clamp(swung, parameter.range.min, parameter.range.max);
}

std::vector<double> Swing::knots() const {
    constexpr int inPeriod = 2 * static_cast<int>(swingsInPeriod);
    const int before = static_cast<int>(std::min(std::ceil(settlesAt_ / period_ * inPeriod), 20.0 * inPeriod));
    std::vector<double> times;
    times.reserve(static_cast<std::size_t>(before) + inPeriod + 1);
    for (int i = 0; i < before; ++i) times.push_back(settlesAt_ * i / before);
    for (int i = 0; i <= inPeriod; ++i) times.push_back(settlesAt_ + period_ * i / inPeriod);
    return times;
}

}  // namespace storm
