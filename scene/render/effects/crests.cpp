#include "scene/render/effects/crests.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <span>

namespace storm {
namespace {

template <std::size_t Count>
std::array<double, Count> heightsAt(const Sea& swell, const std::array<Crest, Count>& points) {
    std::array<double, Count> xs = {};
    std::array<double, Count> zs = {};
    std::array<double, Count> ages = {};
    std::array<double, Count> heights = {};
    for (std::size_t i = 0; i < Count; ++i) {
        xs[i] = points[i].rest.x;
        zs[i] = points[i].rest.y;
        ages[i] = points[i].secondsAgo;
    }
    swell.carry(xs, zs, ages, heights);
    return heights;
}

}  // namespace

void findCrests(std::span<Crest> crests, const Sea& swell, glm::dvec2 searchOffset, double minHeight) {
    const double scale = swell.deviation();
    const auto moveToPeak = [&](Crest& crest, double height) {
        const std::array neighbours = heightsAt<2>(swell, {Crest{crest.rest + searchOffset, crest.secondsAgo},
                                                           Crest{crest.rest - searchOffset, crest.secondsAgo}});
        // Fit a parabola through the three heights, and move to its peak.
        const double curvature = std::max(2 * height - neighbours[0] - neighbours[1], 1e-6);
        const double peakOffset = glm::clamp((neighbours[0] - neighbours[1]) / (2 * curvature), -1.0, 1.0);
        crest.rest += searchOffset * peakOffset;
        crest.strength = glm::smoothstep(0.0, 0.4 * scale + 0.01, height - minHeight) *
                         glm::smoothstep(0.015, 0.08, curvature / length(searchOffset)) *
                         glm::smoothstep(1.0, 0.6, std::abs(peakOffset));
    };
    std::array<Crest, 16> batch;
    for (std::size_t first = 0; first < crests.size(); first += batch.size()) {
        const std::span<Crest> chunk = crests.subspan(first, std::min(batch.size(), crests.size() - first));
        std::ranges::copy(chunk, batch.begin());
        const std::array heights = heightsAt(swell, batch);
        for (std::size_t i = 0; i < chunk.size(); ++i) {
            if (heights[i] > minHeight) moveToPeak(chunk[i], heights[i]);
        }
    }
}

}  // namespace storm
