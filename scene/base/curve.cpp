#include "scene/base/curve.h"

#include <algorithm>

namespace storm {
namespace {

/// The tangent at one end of `span`, as a multiple of the span's own slope. The harmonic mean of the two slopes
/// that meet there stays within twice the smaller one, which rules out overshoot.
double relativeTangent(const Curve::Point* span, const Curve::Point* neighbour) {
    const double own = (span[1].out - span[0].out) * (neighbour[1].in - neighbour[0].in);
    const double other = (neighbour[1].out - neighbour[0].out) * (span[1].in - span[0].in);
    return own * other > 0 ? 2 * other / (own + other) : 0;
}

}  // namespace

double Curve::at(double in) const {
    if (in <= points.front().in) return points.front().out;
    if (in >= points.back().in) return points.back().out;

    const Point* span = &*std::ranges::upper_bound(points, in, {}, &Point::in) - 1;
    const double leaving = span == &points.front() ? 1 : relativeTangent(span, span - 1);
    const double arriving = span + 1 == &points.back() ? 1 : relativeTangent(span, span + 1);
    const double u = (in - span[0].in) / (span[1].in - span[0].in);
    const double hermite = u * u * (3 - 2 * u) + u * (1 - u) * ((1 - u) * leaving - u * arriving);
    return span[0].out + (span[1].out - span[0].out) * hermite;
}

}  // namespace storm
