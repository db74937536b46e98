#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace storm {

/// The known word that `typed` is most likely a slip for, if any is close enough.
std::optional<std::string_view> nearMiss(std::string_view typed, std::span<const std::string_view> known);

}  // namespace storm
