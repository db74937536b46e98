#include "scene/sim/crossbow.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/geometric.hpp>

#include "scene/base/constants.h"
#include "scene/waves/sea.h"

namespace storm {
namespace {

constexpr double projectileSpeed = 55;
constexpr double leadFraction = 0.8;
constexpr double maxAimDistance = 220;

glm::dvec3 closestPointOn(const Ray& ray, double length, glm::dvec3 point) {
    return ray.at(glm::clamp(dot(point - ray.origin, ray.direction), 0.0, length));
}

}  // namespace

glm::dvec3 pointOnSea(const Ray& ray, const Sea& sea, double maxDistance) {
    for (int metres = 1; metres < maxDistance; ++metres) {
        if (sea.clearance(ray.at(metres)) <= 0) return sea.crossing(ray.at(metres - 1), ray.at(metres));
    }
    return sea.surfaceAt(ray.at(maxDistance));
}

Aim aimAlong(const Ray& ray, const Sea& sea, const Wildlife& wildlife) {
    Aim aim = {.point = pointOnSea(ray, sea, maxAimDistance)};
    const double range = std::min(dot(aim.point - ray.origin, ray.direction), maxAimDistance);

    // The aim also locks on to a creature just behind a crest. Otherwise the reticle would jitter on and off it.
    double nearest = 1.25;
    for (const HitVolume& target : wildlife.hitVolumes()) {
        const double missInRadii =
            distance(closestPointOn(ray, range + 12, target.centre), target.centre) / target.radius;
        if (missInRadii >= nearest) continue;
        nearest = missInRadii;
        aim = {target.centre, target.velocity, true};
    }
    return aim;
}

glm::dvec3 launchVelocity(glm::dvec3 muzzle, const Aim& aim) {
    const double flightTime = std::max(distance(muzzle, aim.point) / projectileSpeed, 0.01);
    const glm::dvec3 dropCompensation = {0, gravity * flightTime * flightTime / 2, 0};
    return (aim.point + leadFraction * aim.velocity * flightTime + dropCompensation - muzzle) / flightTime;
}

glm::dvec3 Projectile::positionAt(double time) const {
    const double elapsed = std::max(time - shotAt, 0.0);
    return origin + velocity * elapsed - glm::dvec3(0, gravity * elapsed * elapsed / 2, 0);
}

void Projectiles::shoot(glm::dvec3 muzzle, const Aim& aim, double time) {
    inFlight.push({muzzle, launchVelocity(muzzle, aim), time});
    lastShotAt = time;
}

void Projectiles::step(double time, double dt, const Sea& sea, const Wildlife& wildlife, Splashes& splashes) {
    sparks.removeIf([&](const Sparks& burst) { return time > burst.startedAt + Sparks::life; });
    if (inFlight.empty()) return;

    const HitVolumes targets = wildlife.hitVolumes();
    inFlight.removeIf([&](const Projectile& projectile) {
        const glm::dvec3 from = projectile.positionAt(time - dt);
        const glm::dvec3 to = projectile.positionAt(time);
        if (from == to) return false;
        for (const HitVolume& target : targets) {
            const glm::dvec3 nearest = closestPointOn({from, normalize(to - from)}, distance(from, to), target.centre);
            if (distance(nearest, target.centre) > target.radius) continue;
            recordHit(target.creature, (nearest + 3.0 * target.centre) / 4.0, time);
            return true;
        }
        if (sea.clearance(to) > 0) return false;
        splashes.push(
            {sea.crossing(from, to), {}, 1.3, time, static_cast<std::uint32_t>(std::fmod(std::abs(time), 1e3) * 1e3)});
        return true;
    });
}

void Projectiles::recordHit(int creature, glm::dvec3 position, double time) {
    ++hits;
    sparks.push({position, time, static_cast<std::uint32_t>(hits)});
    // A second hit during the dive is ignored, since it would restart the dive from the surface.
    auto& hitTime = hitTimes[static_cast<std::size_t>(creature)];
    if (!hitTime || time - *hitTime > 4) hitTime = time;
}

}  // namespace storm
