#include "scene/base/number_text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace storm {

std::string exactText(double number) {
    std::array<char, 32> text{};
    const bool plain = std::abs(number) >= 1e-4 && std::abs(number) < 1e15;
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number + 0.0, format).ptr};
}

}  // namespace storm
