#include "scene/render/effects/crests.h"

#include <glm/glm.hpp>

namespace storm {
namespace {

template <std::size_t Count>
std::array<double, Count> heightsAt(const Sea& swell, const std::array<Crest, Count>& places) {
    std::array<double, Count> xs = {};
    std::array<double, Count> zs = {};
    std::array<double, Count> ages = {};
    std::array<double, Count> heights = {};
    for (std::size_t i = 0; i < Count; ++i) {
        xs[i] = places[i].rest.x;
        zs[i] = places[i].rest.y;
        ages[i] = places[i].secondsAgo;
    }
    swell.carry(xs, zs, ages, heights);
    return heights;
}

}  // namespace

void climbCrests(std::span<Crest> crests, const Sea& swell, glm::dvec2 reach, double level) {
    const double scale = swell.deviation();
    const auto climb = [&](Crest& crest, double own) {
        const std::array flanks = heightsAt<2>(
            swell, {Crest{crest.rest + reach, crest.secondsAgo}, Crest{crest.rest - reach, crest.secondsAgo}});
        // The parabola through the three.
        const double bend = std::max(2 * own - flanks[0] - flanks[1], 1e-6);
        const double top = glm::clamp((flanks[0] - flanks[1]) / (2 * bend), -1.0, 1.0);
        crest.rest += reach * top;
        crest.vigour = glm::smoothstep(0.0, 0.4 * scale + 0.01, own - level) *
                       glm::smoothstep(0.015, 0.08, bend / length(reach)) * glm::smoothstep(1.0, 0.6, std::abs(top));
    };
    std::array<Crest, 16> batch;
    for (std::size_t first = 0; first < crests.size(); first += batch.size()) {
        const std::span<Crest> some = crests.subspan(first, std::min(batch.size(), crests.size() - first));
        std::ranges::copy(some, batch.begin());
        const std::array heights = heightsAt(swell, batch);
        for (std::size_t i = 0; i < some.size(); ++i) {
            if (heights[i] > level) climb(some[i], heights[i]);
        }
    }
}

}  // namespace storm
