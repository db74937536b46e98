#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace storm {

/// A colour as a picker shows it: sRGB, packed as 0xRRGGBB.
struct Color {
    std::uint32_t rgb = 0;

    [[nodiscard]] glm::vec3 display() const;
    [[nodiscard]] glm::vec3 linear() const;
    [[nodiscard]] std::string hex() const;
    static Color fromDisplay(glm::vec3 display);
    static Color fromLinear(glm::vec3 light);
    static std::optional<Color> fromHex(std::string_view text);

    bool operator==(const Color&) const = default;
};

}  // namespace storm
