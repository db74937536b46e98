#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>

namespace storm {

/// Keeps saved files readable.
inline double rounded(double value, double scale = 1e6) {
    return std::abs(value * scale) < 1e15 ? std::round(value * scale) / scale : value;
}

/// Removes the error of floating-point arithmetic from a number that is meant to have few decimals, so that a change
/// and its inverse give back exactly the number that was there.
inline double tidied(double value) {
    const double nearest = rounded(value, 1e9);
    return std::abs(value - nearest) < 1e-13 * std::max(std::abs(value), 1.0) ? nearest : value;
}

/// The remainder from 0 up to `divisor`, even for a negative number.
template <std::integral Whole>
constexpr Whole floorMod(Whole number, Whole divisor) {
    return (number % divisor + divisor) % divisor;
}

}  // namespace storm
