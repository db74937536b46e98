#include "scene/base/curve.h"

#include <algorithm>

#include "scene/base/monotone_cubic.h"

namespace storm {
namespace {

/// Both slopes are multiplied by both widths, which avoids dividing by a narrow span.
double relativeTangent(const Curve::Point* span, const Curve::Point* neighbour) {
    const double own = (span[1].out - span[0].out) * (neighbour[1].in - neighbour[0].in);
    const double other = (neighbour[1].out - neighbour[0].out) * (span[1].in - span[0].in);
    return monotoneTangent(own, other);
}

}  // namespace

double Curve::at(double in) const {
    if (in <= points.front().in) return points.front().out;
    if (in >= points.back().in) return points.back().out;

    const Point* span = &*std::ranges::upper_bound(points, in, {}, &Point::in) - 1;
    const double leaving = span == &points.front() ? 1 : relativeTangent(span, span - 1);
    const double arriving = span + 1 == &points.back() ? 1 : relativeTangent(span, span + 1);
    const double u = (in - span[0].in) / (span[1].in - span[0].in);
    return span[0].out + (span[1].out - span[0].out) * hermite(u, leaving, arriving);
}

}  // namespace storm
