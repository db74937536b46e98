#pragma once

#include <cstddef>
#include <vector>

namespace storm {

/// A monotone cubic through points whose `in` rises. It is level before the first point and after the last.
struct Curve {
    struct Point {
        double in = 0;
        double out = 0;
        bool operator==(const Point&) const = default;
    };
    static constexpr std::size_t minPoints = 2;
    static constexpr std::size_t maxPoints = 16;

    std::vector<Point> points;

    [[nodiscard]] double at(double in) const;
    bool operator==(const Curve&) const = default;
};

}  // namespace storm
