#pragma once

#include <functional>
#include <span>
#include <vector>

namespace storm {

/// How far something has got since time 0, at a rate that is keyed. Asking costs the same at any time.
class Integral {
public:
    /// `rate` is smooth between the `knots`, and steady before and after them. It is taken in short straight pieces.
    static std::vector<double> sampleTimes(std::vector<double> knots);
    /// From the rate at each of the `sampleTimes`, by its index. Several integrals can share the work for those.
    /// With a `period`, the rate is not steady after the last knot, but repeats its last `period` seconds.
    Integral(std::span<const double> times, const std::function<double(std::size_t)>& rateAtSample, double period = 0);

    [[nodiscard]] double at(double time) const;
    [[nodiscard]] double rateAt(double time) const;
    /// When it reaches `sum`, for a rate that is never negative. It is infinite if it never does.
    [[nodiscard]] double timeOf(double sum) const;

private:
    struct Piece {
        double start;
        double sum;
        double rate;
        double slope;
    };
    template <class Member>
    [[nodiscard]] Piece pieceBy(Member member, double value) const;

    /// How many periods must be taken from a time to bring it among the pieces.
    [[nodiscard]] double lapsAt(double time) const;

    std::vector<Piece> pieces_;
    double period_ = 0;
    double sumOfPeriod_ = 0;
};

}  // namespace storm
