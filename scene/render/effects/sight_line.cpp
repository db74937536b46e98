#include "scene/render/effects/sight_line.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>

namespace storm {

double glowVisibility(const Sea& sea, glm::dvec3 eye, glm::dvec3 light) {
    // In metres at the lamp: its own radius, and how far below it a crest begins to dim the glow.
    constexpr double lampRadius = 0.25;
    constexpr double fadeDepth = 2;
    // A fixed number, so that the result changes smoothly as the eye moves.
    constexpr std::size_t samples = 96;
    const auto fractionAt = [](std::size_t i) { return static_cast<double>(i + 1) / samples; };

    std::array<glm::dvec2, samples> points = {};
    for (std::size_t i = 0; i < samples; ++i)
        points[i] = mix(glm::dvec2(eye.x, eye.z), glm::dvec2(light.x, light.z), fractionAt(i));
    const std::array<double, samples> heights = sea.heights(points);

    double visibility = 1;
    for (std::size_t i = 0; i < samples; ++i) {
        const double along = fractionAt(i);
        // Both margins shrink toward the eye. The fade depth shrinks more slowly than perspective would make it, or a
        // near crest would cross it within one frame.
        const double visible = glm::smoothstep(-lampRadius * along, fadeDepth * std::sqrt(along),
                                               std::lerp(eye.y, light.y, along) - heights[i]);
        visibility = std::min(visibility, visible);
    }
    return visibility;
}

}  // namespace storm
