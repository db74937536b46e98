#include "scene/render/effects/splashes.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "scene/base/bearing.h"
#include "scene/base/constants.h"
#include "scene/sim/splash.h"
#include "scene/waves/sea.h"

namespace storm {

using glm::dvec3;

SplashLaunch randomLaunch(const Splash& splash, const Random& random) {
    const bool isJet = !splash.isAtBow && random.unit(3) < 0.25;
    const double strength = random.unit(1);
    return {random.unit(2), strength, random.unit(0) * (1 - 0.7 * strength),
            isJet ? 0.25 : random.between(4, 0.8, 1.2)};
}

SplashParticle splashParticleAt(const Splash& splash, const SplashLaunch& launch, const Frame& frame) {
    const double speed = std::sqrt(gravity * splash.size);
    dvec3 origin = splash.position;
    dvec3 velocity;
    if (splash.isAtBow) {
        // Each side of the bow throws a sheet, which is highest at the front and flatter along the hull.
        const double side = 2 * launch.along - 1;
        const double aft = side * side;
        const double bowWidth = frame.vessel->bowWaveLength / galleon().bowWaveLength;
        origin +=
            bowWidth * dvec3(-0.7 - 5.5 * aft, 0, 3.5 * side) - dvec3(0, 0.8 * frame.vessel->sprayScale, origin.z);
        velocity = speed * (0.4 + 1.1 * launch.strength) *
                   dvec3(0.35 - 0.6 * aft, 1.15 - 0.45 * aft, launch.lean * (0.42 * std::tanh(7 * side) + 0.4 * side));
    } else {
        const glm::dvec2 around = towardBearing(360 * launch.along) * launch.lean;
        const dvec3 outward = {around.x, 0, around.y};
        origin += outward * (0.17 * splash.size) - dvec3(0, 0.2, 0);
        velocity = speed * (0.3 + 0.7 * launch.strength) * (0.42 * outward + dvec3(0, 1.35 - 0.45 * launch.lean, 0)) +
                   0.6 * splash.push;
    }
    const glm::dvec2 wind = -towardBearing(frame.preset->wind.direction) * frame.preset->wind.speed;
    const dvec3 acceleration =
        0.13 * dvec3(wind.x, 0, wind.y) - dvec3(splash.isAtBow ? 3.5 + frame.preset->ship.speed : 0, gravity, 0);
    const double age = std::max(frame.clock.time - splash.startedAt - 0.55 * launch.delay, 0.0);
    return {origin + (velocity + acceleration * (age / 2)) * age, velocity + acceleration * age,
            age * gravity / (2.15 * velocity.y)};
}

Wash washOf(const Splash& splash, const Frame& frame) {
    const double age = frame.clock.time - splash.startedAt;
    const Vessel& vessel = *frame.vessel;
    const double amount = glm::smoothstep(2.0, 5.0, splash.size / vessel.hull.scale.y) *
                          glm::smoothstep(0.3, 0.9, age) * glm::smoothstep(Splash::life, 1.5, age);
    return {vessel.hull.halfLength() - 21 * vessel.sprayScale * (1 - std::exp(-age / 1.7)),
            splash.isAtBow && vessel.hasDeck ? amount : 0};
}

glm::vec4 deckWash(const Frame& frame) {
    glm::vec4 wash(0);
    for (const Splash& splash : frame.splashes) {
        if (!splash.isAtBow) continue;
        const Wash next = washOf(splash, frame);
        // The first slot holds the oldest wash. The second holds a blend of the rest, weighted toward the strongest.
        const glm::vec2 front = {next.front, next.amount};
        if (wash.y == 0) {
            wash = {front, 0, 0};
        } else {
            wash = {wash.x, wash.y, std::lerp(wash.z, front.x, front.y / (front.y + wash.w + 1e-6F)),
                    std::max(wash.w, front.y)};
        }
    }
    return wash;
}

glm::vec3 wetLine(const Frame& frame) {
    constexpr double secondsAgo = 0.9;
    const Sea swell = frame.sea.smoothed(8);
    glm::vec3 line(0);
    for (int i = 0; i < 3; ++i) {
        const double x = 11.0 * (i - 1) * frame.vessel->hull.scale.x;
        const double hullHeight = frame.ship.heave - frame.shipRate.heave * secondsAgo +
                                  x * (frame.ship.pitch - frame.shipRate.pitch * secondsAgo);
        line[i] = static_cast<float>(swell.carried(swell.at({x, 0}).rest, secondsAgo).y - hullHeight);
    }
    return line;
}

}  // namespace storm
