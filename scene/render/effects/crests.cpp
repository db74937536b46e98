#include "scene/render/effects/crests.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace storm {
void findCrests(std::span<Crest> crests, const Sea& swell, glm::dvec2 searchOffset, double minHeight) {
    const double scale = swell.deviation();
    std::vector<Sea::Parcel> parcels;
    for (const Crest& crest : crests) parcels.push_back({crest.rest, crest.secondsAgo});
    const std::vector<glm::dvec3> middles = swell.carried(parcels);

    parcels.clear();
    for (std::size_t i = 0; i < crests.size(); ++i) {
        if (middles[i].y <= minHeight) continue;
        for (const double side : {1, -1})
            parcels.push_back({crests[i].rest + side * searchOffset, crests[i].secondsAgo});
    }
    const std::vector<glm::dvec3> neighbours = swell.carried(parcels);

    for (std::size_t i = 0, next = 0; i < crests.size(); ++i) {
        const double height = middles[i].y;
        if (height <= minHeight) continue;
        const double ahead = neighbours[next++].y;
        const double behind = neighbours[next++].y;
        // Fit a parabola through the three heights, and move to its peak.
        const double curvature = std::max(2 * height - ahead - behind, 1e-6);
        const double peakOffset = glm::clamp((ahead - behind) / (2 * curvature), -1.0, 1.0);
        crests[i].rest += searchOffset * peakOffset;
        crests[i].strength = glm::smoothstep(0.0, 0.4 * scale + 0.01, height - minHeight) *
                             glm::smoothstep(0.015, 0.08, curvature / length(searchOffset)) *
                             glm::smoothstep(1.0, 0.6, std::abs(peakOffset));
    }
}

}  // namespace storm
