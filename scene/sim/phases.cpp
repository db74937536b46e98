#include "scene/sim/phases.h"

#include <algorithm>

#include "scene/params/motion.h"
#include "scene/params/random.h"

namespace storm {
namespace {

using glm::dvec2;

glm::vec2 rippleDrift(const RippleLayer& layer, const Preset& preset, const Clock& clock) {
    const dvec2 rate = layer.mapping() * (surfaceDrift(preset) + dvec2(layer.ownSpeed, 0));
    const dvec2 start = layer.mapping() * dvec2(preset.water.offsetAlong, preset.water.offsetAcross);
    const auto drift = [&](int axis) { return -clock.turns(clock.snappedOrStill(rate[axis]), start[axis]); };
    return {drift(0), drift(1)};
}

/// `tile` is the run of wind, in metres, that carries the layer through its texture once.
glm::vec2 cloudDrift(double tile, int layer, const Preset& preset, const Clock& clock) {
    const Random random(preset.seed, Purpose::Weather);
    const double rate = preset.wind.speed / tile;
    const double start = preset.wind.offset / tile + random.unit(2 * layer);
    const double across = random.unit(2 * layer + 1);
    if (clock.loop == 0 || rate * clock.loop > 0.7) return {-clock.turns(rate, start), across};
    // To cross its texture within a short loop it would have to race, so it keeps its speed and goes round a circle.
    const dvec2 around = towardBearing(360 * clock.turns(1 / clock.loop, layer / 3.0)) * (rate * clock.loop / tau);
    return dvec2(-clock.turns(0, start), across) + around;
}

}  // namespace

glm::dmat2 RippleLayer::mapping() const {
    return glm::dmat2(1 / tile.x, 0, 0, 1 / tile.y) *
           glm::dmat2(std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn));
}

double gustAt(std::uint32_t seed, const Clock& clock) {
    const Random random(seed, Purpose::Weather, 1);
    double sum = 0;
    for (int draw = 0; const dvec2 swing : {dvec2(0.233, 0.36), dvec2(0.547, 0.3), dvec2(1.01, 0.2), dvec2(2.17, 0.14)})
        sum += swing.y * std::sin(clock.angle(swing.x, tau * random.unit(draw++)));
    return sum;
}

Phases phasesAt(const Preset& preset, const Clock& clock) {
    const auto angles = [&](double slow, double fast) { return glm::vec2(clock.angle(slow), clock.angle(fast)); };
    Phases phases = {
        .foamStreaks = angles(0.8, -0.5),
        .rippleAngles = {angles(6.3, 12.8), clock.angle(22)},
        .clouds = cloudDrift(cloudTile, 0, preset, clock),
        .billows = cloudDrift(billowTile / 1.25, 1, preset, clock),
        .dimples = static_cast<float>(clock.turns(2.1)),
        .rainGust = static_cast<float>(clock.angle(1.9)),
        .gust = static_cast<float>(gustAt(preset.seed, clock)),
        .runoff = static_cast<float>(clock.turns(0.45)),
        .helm = static_cast<float>(clock.angle(0.9)),
        .sailFlutter = angles(4.3, 7.1),
        .flagFlutter = angles(12.5, 19.3),
        .flame = angles(11.3, 17.9),
        .reticle = static_cast<float>(clock.angle(1.5)),
    };
    std::ranges::transform(rippleLayers, phases.ripples.begin(),
                           [&](const RippleLayer& layer) { return rippleDrift(layer, preset, clock); });

    // Each kind of drop has a pace of its own.
    constexpr std::array<double, rainBoxes.size()> paces = {0.94, 1.08, 0.88, 1.12, 1.0, 1.04};
    for (std::size_t i = 0; i < rainBoxes.size(); ++i) {
        const double perMetre = paces[i] / rainBoxes[i];
        phases.rain[i] = {
            clock.turns(rainDrift * preset.wind.speed * perMetre, rainDrift * preset.wind.offset * perMetre),
            clock.turns(preset.rain.speed * perMetre, preset.rain.offset * perMetre)};
    }
    return phases;
}

}  // namespace storm
