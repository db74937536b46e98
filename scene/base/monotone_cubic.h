#pragma once

#include <cmath>

// The monotone cubic that both the curves of the grade and smooth keys follow.
namespace storm {

/// The tangent at one end of a span, as a multiple of the span's `own` slope. It is the harmonic mean of the two slopes
/// that meet there, which stays within twice the smaller one and so rules out overshoot.
inline double monotoneTangent(double own, double neighbour) {
    return own * neighbour > 0 && std::isfinite(own * neighbour) ? 2 * neighbour / (own + neighbour) : 0;
}

/// The cubic Hermite curve from 0 at u = 0 to 1 at u = 1, with these tangents at its ends.
inline double hermite(double u, double leaving, double arriving) {
    return u * u * (3 - 2 * u) + u * (1 - u) * ((1 - u) * leaving - u * arriving);
}

}  // namespace storm
