#include "scene/render/effects/splashes.h"

#include "scene/base/bearing.h"

namespace storm {

using glm::dvec3;

Launch anyLaunch(const Splash& splash, const Random& random) {
    const bool isJet = !splash.isAtBow && random.unit(3) < 0.25;
    const double vigour = random.unit(1);
    return {random.unit(2), vigour, random.unit(0) * (1 - 0.7 * vigour), isJet ? 0.25 : random.between(4, 0.8, 1.2)};
}

Parcel parcelOf(const Splash& splash, const Launch& launch, const Frame& frame) {
    const double speed = std::sqrt(gravity * splash.size);
    dvec3 origin = splash.position;
    dvec3 thrown;
    if (splash.isAtBow) {
        // Each bow throws a sheet, highest at the stem and flatter along her side.
        const double side = 2 * launch.along - 1;
        const double aft = side * side;
        origin += dvec3(-0.7 - 5.5 * aft, -0.8, 3.5 * side - origin.z);
        thrown = speed * (0.4 + 1.1 * launch.vigour) *
                 dvec3(0.35 - 0.6 * aft, 1.15 - 0.45 * aft, launch.lean * (0.42 * std::tanh(7 * side) + 0.4 * side));
    } else {
        const glm::dvec2 around = towardBearing(360 * launch.along) * launch.lean;
        const dvec3 outward = {around.x, 0, around.y};
        origin += outward * (0.17 * splash.size) - dvec3(0, 0.2, 0);
        thrown = speed * (0.3 + 0.7 * launch.vigour) * (0.42 * outward + dvec3(0, 1.35 - 0.45 * launch.lean, 0)) +
                 0.6 * splash.push;
    }
    const glm::dvec2 wind = -towardBearing(frame.preset->wind.direction) * frame.preset->wind.speed;
    const dvec3 pull =
        0.13 * dvec3(wind.x, 0, wind.y) - dvec3(splash.isAtBow ? 3.5 + frame.preset->ship.speed : 0, gravity, 0);
    const double age = std::max(frame.clock.time - splash.startedAt - 0.55 * launch.lateness, 0.0);
    return {origin + (thrown + pull * (age / 2)) * age, thrown + pull * age, age * gravity / (2.15 * thrown.y)};
}

glm::vec4 deckWash(const Frame& frame) {
    glm::vec4 wash(0);
    for (const Splash& splash : frame.splashes) {
        if (!splash.isAtBow) continue;
        const double age = frame.clock.time - splash.startedAt;
        const double left = glm::smoothstep(2.0, 5.0, splash.size) * glm::smoothstep(0.3, 0.9, age) *
                            glm::smoothstep(Splash::life, 1.5, age);
        // The oldest has got furthest, and the strongest of the rest follows it.
        const glm::vec2 sea = {frame.vessel->hull.bow() - 21 * (1 - std::exp(-age / 1.7)), left};
        if (wash.y == 0) {
            wash = {sea, 0, 0};
        } else {
            wash = {wash.x, wash.y, std::lerp(wash.z, sea.x, sea.y / (sea.y + wash.w + 1e-6F)),
                    std::max(wash.w, sea.y)};
        }
    }
    return wash;
}

glm::vec3 wetLine(const Frame& frame) {
    constexpr double ago = 0.9;
    const Sea swell = frame.sea.smoothed(8);
    glm::vec3 line(0);
    for (int i = 0; i < 3; ++i) {
        const double x = 11.0 * (i - 1);
        const double hull =
            frame.ship.heave - frame.shipRate.heave * ago + x * (frame.ship.pitch - frame.shipRate.pitch * ago);
        line[i] = static_cast<float>(swell.carried(swell.at({x, 0}).rest, ago).y - hull);
    }
    return line;
}

}  // namespace storm
