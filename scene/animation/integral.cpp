#include "scene/animation/integral.h"

#include <algorithm>
#include <cmath>

namespace storm {

std::vector<double> Integral::sampleTimes(std::vector<double> knots) {
    std::erase_if(knots, [](double knot) { return knot < 0; });
    knots.insert(knots.begin(), 0);
    // They come in a few runs that are sorted already, which suits a merge sort.
    std::ranges::stable_sort(knots);
    knots.erase(std::unique(knots.begin(), knots.end()), knots.end());
    const int cuts = std::clamp(8000 / static_cast<int>(knots.size()), 1, 32);

    // Nothing is keyed before 0, so the first sample serves all time before.
    std::vector<double> times = {-1};
    for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
        for (int cut = 0; cut < cuts; ++cut) {
            const double start = std::lerp(knots[i], knots[i + 1], 1.0 * cut / cuts);
            const double end = std::lerp(knots[i], knots[i + 1], (cut + 1.0) / cuts);
            // Just before the end, where a held key has not yet jumped.
            if (end > start) times.insert(times.end(), {start, std::nextafter(end, start)});
        }
    }
    times.push_back(knots.back());
    return times;
}

Integral::Integral(std::span<const double> times, const std::function<double(std::size_t)>& rateAtSample,
                   double period) {
    pieces_.reserve(times.size() / 2 + 1);
    pieces_.push_back({0, 0, rateAtSample(0), 0});
    double sum = 0;
    for (std::size_t i = 1; i + 2 < times.size(); i += 2) {
        const double length = times[i + 2] - times[i];
        const double first = rateAtSample(i);
        const double last = rateAtSample(i + 1);
        pieces_.push_back({times[i], sum, first, (last - first) / length});
        sum += (first + last) / 2 * length;
    }
    pieces_.push_back({times.back(), sum, rateAtSample(times.size() - 1), 0});
    sumOfPeriod_ = sum - at(times.back() - period);
    period_ = period;
}

double Integral::lapsAt(double time) const {
    return period_ > 0 ? std::max(std::ceil((time - pieces_.back().start) / period_), 0.0) : 0;
}

template <class Member>
Integral::Piece Integral::pieceBy(Member member, double value) const {
    const auto next = std::ranges::upper_bound(pieces_, value, {}, member);
    return next == pieces_.begin() ? *next : *(next - 1);
}

double Integral::at(double time) const {
    const double laps = lapsAt(time);
    time -= laps * period_;
    const Piece piece = pieceBy(&Piece::start, time);
    return laps * sumOfPeriod_ + piece.sum +
           (time - piece.start) * (piece.rate + piece.slope * (time - piece.start) / 2);
}

double Integral::rateAt(double time) const {
    time -= lapsAt(time) * period_;
    const Piece piece = pieceBy(&Piece::start, time);
    return piece.rate + piece.slope * (time - piece.start);
}

double Integral::timeOf(double sum) const {
    const double laps = sumOfPeriod_ > 0 ? std::max(std::ceil((sum - pieces_.back().sum) / sumOfPeriod_), 0.0) : 0;
    sum -= laps * sumOfPeriod_;
    const Piece piece = pieceBy(&Piece::sum, sum);
    const double start = laps * period_ + piece.start;
    const double left = sum - piece.sum;
    if (left == 0) return start;
    return start + 2 * left / (piece.rate + std::sqrt(std::max(piece.rate * piece.rate + 2 * piece.slope * left, 0.0)));
}

}  // namespace storm
