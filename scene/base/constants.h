#pragma once

#include <numbers>

namespace storm {

inline constexpr double tau = 2 * std::numbers::pi;
inline constexpr double gravity = 9.81;

}  // namespace storm
