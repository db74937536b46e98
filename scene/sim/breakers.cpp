#include "scene/sim/breakers.h"

#include <algorithm>
#include <cstddef>

#include "scene/base/bearing.h"
#include "scene/sim/breaking.h"

namespace storm {

double shortestBreakerOf(const Sea& sea) { return std::max(0.8 * sea.deviation(), 0.95); }

Breakers::Breakers(const Frame& frame, double wavelength)
    : foam_(frame.preset->foam),
      phases_(frame.phases.breaking),
      downwind_(-towardBearing(frame.drifts.axis)),
      compressionHeight_(breaking::DEVIATIONS_PER_COMPRESSION * frame.sea.deviation()) {
    const auto shortest = static_cast<float>(shortestBreakerOf(frame.sea));
    crests_ = frame.sea.smoothed(wavelength).weighted([&](double wavenumber) {
        return 1 + compressionHeight_ * wavenumber * breaking::breakerWeight(static_cast<float>(wavenumber), shortest);
    });
    double weights = 1e-12;
    for (const Sea::Term& term : frame.sea.terms()) {
        const double wavenumber = std::max(length(term.k), 1e-6);
        const double weight = term.amplitude * term.amplitude * wavenumber;
        velocity_ -= term.k * (weight * term.omega / (wavenumber * wavenumber));
        weights += weight;
    }
    velocity_ /= weights;
}

float Breakers::zoneAt(glm::dvec2 rest) const {
    const glm::vec2 inWind = {dot(rest, downwind_), rest.y * downwind_.x - rest.x * downwind_.y};
    return breaking::breakingZone(inWind, phases_, static_cast<float>(foam_.breakers));
}

std::vector<float> Breakers::levels(std::span<const Sea::Parcel> parcels) const {
    const double start = foam_.start + breaking::TYPICAL_COMPRESSION * compressionHeight_;
    const float range = breaking::foamHeightRange(static_cast<float>(foam_.start), static_cast<float>(foam_.full));
    std::vector<float> found;
    for (const glm::dvec3& place : crests_.carried(parcels))
        found.push_back(static_cast<float>(place.y - start) / range);
    return found;
}

std::vector<Breakers::State> Breakers::states(std::span<const Sea::Parcel> parcels) const {
    std::vector<Sea::Parcel> earlier(parcels.begin(), parcels.end());
    for (Sea::Parcel& parcel : earlier) parcel.secondsAgo += breaking::FOAM_LAG;
    const std::vector<float> now = levels(parcels);
    const std::vector<float> before = levels(earlier);
    std::vector<State> found(parcels.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
        const float strength =
            breaking::tumblingStrength(now[i], before[i], zoneAt(parcels[i].rest), static_cast<float>(foam_.breakers));
        found[i] = {foam_.opacity * strength, now[i],
                    glm::smoothstep(0.15F, 0.9F, (now[i] - before[i]) / std::max(now[i], 1.0F))};
    }
    return found;
}

}  // namespace storm
