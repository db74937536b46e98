#pragma once

#include "scene/base/clock.h"
#include "scene/preset/parameter.h"

#include <array>
#include <string_view>
#include <vector>

namespace storm {

/// The ebb and flow that `beaufort.drift` asks for. It is a sum of three sines, which is 0 at time 0 and repeats after
/// 24 swings, or with the loop.
class Swing {
public:
    /// The parameters that it moves.
    static constexpr std::array paths = {"beaufort.force"_path, "rain.count"_path, "sky.cloudCover"_path,
                                         "lightning.perMinute"_path};

    Swing(const Preset& preset, const Loop& loop);

    /// One of those parameters at a time, given the value that it would otherwise have.
    [[nodiscard]] double applied(const ParameterInfo& parameter, double value, double time) const;

    [[nodiscard]] double period() const { return period_; }
    /// Times between which it is smooth enough to integrate. They end one period after the last key.
    [[nodiscard]] std::vector<double> knots() const;

private:
    double reach_;
    double period_;
    /// From this time on, everything repeats.
    double settlesAt_;
    /// The whole turns that each sine makes in a period. They may be negative.
    std::array<double, 3> turns_ = {};
};

}  // namespace storm
