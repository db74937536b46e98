#include "scene/base/color.h"

#include <charconv>
#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace storm {

glm::vec3 Color::display() const { return glm::vec3(rgb >> 16U, (rgb >> 8U) & 255U, rgb & 255U) / 255.0F; }

glm::vec3 Color::linear() const { return glm::convertSRGBToLinear(display()); }

Color Color::fromDisplay(glm::vec3 display) {
    const glm::uvec3 bytes = clamp(display, 0.0F, 1.0F) * 255.0F + 0.5F;
    return {bytes.r << 16U | bytes.g << 8U | bytes.b};
}

Color Color::fromLinear(glm::vec3 light) { return fromDisplay(glm::convertLinearToSRGB(light, 2.4F)); }

std::string Color::hex() const {
    // A leading 1 keeps the zeros, and the '#' then takes its place.
    std::string text(7, '0');
    std::to_chars(text.data(), text.data() + text.size(), rgb | 0x1000000U, 16);
    text[0] = '#';
    return text;
}

std::optional<Color> Color::fromHex(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    Color color;
    const char* end = text.data() + text.size();
    if (text.size() != 6 || std::from_chars(text.data(), end, color.rgb, 16).ptr != end) return std::nullopt;
    return color;
}

}  // namespace storm
