#include "scene/sim/phases.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "scene/base/bearing.h"
#include "scene/base/constants.h"
#include "scene/base/random.h"
#include "scene/preset/drift.h"
#include "scene/sim/breaking.h"
#include "scene/waves/foam_cover.h"

namespace storm {
namespace {

using glm::dvec2;

glm::vec2 rippleDrift(const RippleLayer& layer, const std::array<LinearMotion, 2>& surface, const Clock& clock) {
    const dvec2 rate = layer.mapping() * dvec2(surface[0].rate + layer.speed, surface[1].rate);
    const dvec2 start = layer.mapping() * dvec2(surface[0].start, surface[1].start);
    const auto drift = [&](int axis) { return -clock.turns(clock.snappedOrStill(rate[axis]), start[axis]); };
    return {drift(0), drift(1)};
}

/// `tile` is the distance, in metres, that the wind must travel to scroll the layer's texture once.
glm::vec2 cloudDrift(double tile, int layer, const Preset& preset, const std::array<LinearMotion, 2>& air,
                     const Clock& clock) {
    const Random random(preset.seed, Purpose::Weather, -static_cast<std::int64_t>(preset.sky.seed));
    const dvec2 rate = dvec2(air[0].rate, air[1].rate) / tile;
    const dvec2 start =
        dvec2(air[0].start, air[1].start) / tile + dvec2(random.unit(2 * layer), -random.unit(2 * layer + 1));
    if (!clock.loop) return {-clock.turns(rate.x, start.x), -clock.turns(rate.y, start.y)};
    const double tilesPerLoop = length(rate) * clock.loop.seconds;
    if (tilesPerLoop > 0.75)
        return {-clock.turns(clock.snappedOrStill(rate.x), start.x),
                -clock.turns(clock.snappedOrStill(rate.y), start.y)};
    // Scrolling by a whole tile in a short loop would be too fast, so the layer keeps its speed and moves in a circle.
    const dvec2 circleOffset =
        towardBearing(360 * clock.turns(1 / clock.loop.seconds, layer / 3.0)) * (tilesPerLoop / tau);
    return dvec2(-clock.turns(0, start.x), -clock.turns(0, start.y)) + circleOffset;
}

}  // namespace

glm::dmat2 RippleLayer::mapping() const {
    return glm::dmat2(1 / tile.x, 0, 0, 1 / tile.y) *
           glm::dmat2(std::cos(rotation), std::sin(rotation), -std::sin(rotation), std::cos(rotation));
}

double gustAt(std::uint32_t seed, const Clock& clock) {
    const Random random(seed, Purpose::Weather, 1);
    double sum = 0;
    int draw = 0;
    // Each is the angular frequency and the amplitude of a sine. They are tuned by eye.
    for (const dvec2 sine : {dvec2(0.233, 0.36), dvec2(0.547, 0.3), dvec2(1.01, 0.2), dvec2(2.17, 0.14)}) {
        sum += sine.y * std::sin(clock.angle(sine.x, tau * random.unit(draw)));
        ++draw;
    }
    return sum;
}

Phases phasesAt(const Preset& preset, const Drifts& drifts, const Clock& clock) {
    const auto angles = [&](double slow, double fast) { return glm::vec2(clock.angle(slow), clock.angle(fast)); };
    const auto cosSin = [&](double rate) {
        return glm::vec2(std::cos(clock.angle(rate)), std::sin(clock.angle(rate)));
    };
    Phases phases = {
        .foamStreaks = FoamBands(clock).angles,
        .ripplePhasors = {cosSin(6.3), cosSin(12.8), cosSin(22)},
        .clouds = cloudDrift(cloudTile, 0, preset, drifts.clouds, clock),
        .billows = cloudDrift(billowTile / 1.25, 1, preset, drifts.clouds, clock),
        .scud = cloudDrift(scudTile / 1.4, 2, preset, drifts.clouds, clock),
        .rainRings = static_cast<float>(clock.turns(2.1)),
        .rainGust = static_cast<float>(clock.angle(1.9)),
        .gust = static_cast<float>(gustAt(preset.seed, clock)),
        .runoff = static_cast<float>(clock.turns(0.45)),
        .helm = static_cast<float>(clock.angle(0.9)),
        .sailFlutter = angles(4.3, 7.1),
        .flagFlutter = angles(12.5, 19.3),
        .flame = angles(11.3, 17.9),
        .reticle = static_cast<float>(clock.angle(1.5)),
    };
    const Random random(preset.seed, Purpose::Weather, 2);
    for (int i = 0; i < 4; ++i)
        phases.breaking[i] = static_cast<float>(clock.angle(breaking::BREAKING_RATES[i], tau * random.unit(i)));
    std::ranges::transform(rippleLayers, phases.ripples.begin(),
                           [&](const RippleLayer& layer) { return rippleDrift(layer, drifts.surface, clock); });

    // Each layer of rain falls at a slightly different speed.
    constexpr std::array<double, rainBoxes.size()> speedFactors = {0.94, 1.08, 0.88, 1.12, 1.0, 1.04};
    for (std::size_t i = 0; i < rainBoxes.size(); ++i) {
        const double perMetre = speedFactors[i] / rainBoxes[i];
        const auto offset = [&](LinearMotion motion, double fraction) {
            return clock.turns(motion.rate * fraction * perMetre, motion.start * fraction * perMetre);
        };
        phases.rain[i] = {offset(drifts.air[0], rainDrift), offset(drifts.rain, 1), offset(drifts.air[1], rainDrift)};
    }
    return phases;
}

}  // namespace storm
