#include "scene/animation/integral.h"

#include <algorithm>
#include <cmath>

namespace storm {

Integral::Integral(std::vector<double> knots, const std::function<double(double)>& rate) {
    std::erase_if(knots, [](double knot) { return knot < 0; });
    knots.push_back(0);
    std::ranges::sort(knots);
    knots.erase(std::unique(knots.begin(), knots.end()), knots.end());
    const int cuts = std::clamp(8000 / static_cast<int>(knots.size()), 1, 32);

    // Nothing is keyed before 0, so this first piece serves all time before.
    pieces_.push_back({0, 0, rate(-1), 0});
    double sum = 0;
    for (std::size_t i = 0; i + 1 < knots.size(); ++i) {
        for (int cut = 0; cut < cuts; ++cut) {
            const double start = std::lerp(knots[i], knots[i + 1], 1.0 * cut / cuts);
            const double end = std::lerp(knots[i], knots[i + 1], (cut + 1.0) / cuts);
            // Just before the end, where a held key has not yet jumped.
            const double first = rate(start);
            const double last = rate(std::nextafter(end, start));
            if (end > start) pieces_.push_back({start, sum, first, (last - first) / (end - start)});
            sum += (first + last) / 2 * (end - start);
        }
    }
    pieces_.push_back({knots.back(), sum, rate(knots.back()), 0});
}

template <class Member>
Integral::Piece Integral::pieceBy(Member member, double value) const {
    const auto next = std::ranges::upper_bound(pieces_, value, {}, member);
    return next == pieces_.begin() ? *next : *(next - 1);
}

double Integral::at(double time) const {
    const Piece piece = pieceBy(&Piece::start, time);
    return piece.sum + (time - piece.start) * (piece.rate + piece.slope * (time - piece.start) / 2);
}

double Integral::rateAt(double time) const {
    const Piece piece = pieceBy(&Piece::start, time);
    return piece.rate + piece.slope * (time - piece.start);
}

double Integral::timeOf(double sum) const {
    const Piece piece = pieceBy(&Piece::sum, sum);
    const double left = sum - piece.sum;
    if (left == 0) return piece.start;
    return piece.start +
           2 * left / (piece.rate + std::sqrt(std::max(piece.rate * piece.rate + 2 * piece.slope * left, 0.0)));
}

}  // namespace storm
