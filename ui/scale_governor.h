#pragma once

#include <array>
#include <cstddef>

namespace storm {

/// Chooses the size at which the scene is drawn, so as to hold a frame rate. It steps down quickly and up slowly, and
/// each step up that has to be taken back makes it wait longer before the next, so the picture never pumps.
class ScaleGovernor {
public:
    /// Takes the seconds that drawing a frame took, those since the frame before, and those that it should have been.
    void observe(double cost, double period, double wanted);
    [[nodiscard]] double scale() const { return scales[level_]; }

private:
    /// Below half size the picture would lose more than the motion gains.
    static constexpr std::array scales = {1.0, 0.85, 0.72, 0.6, 0.5};
    static constexpr std::size_t batch = 9;

    void decide(double cost, double period, double wanted);

    std::array<double, batch> costs_ = {};
    std::array<double, batch> periods_ = {};
    std::size_t seen_ = 0;
    std::size_t level_ = 0;
    double sinceStep_ = 0;
    double patience_ = 2;
    bool lastStepWasUp_ = false;
};

}  // namespace storm
