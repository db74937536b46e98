#include "scene/sim/crossbow.h"

#include <glm/geometric.hpp>

namespace storm {
namespace {

constexpr double boltSpeed = 55;
constexpr double lead = 0.8;
constexpr double farthestAim = 220;

glm::dvec3 nearestOn(const Ray& ray, double length, glm::dvec3 point) {
    return ray.at(glm::clamp(dot(point - ray.origin, ray.direction), 0.0, length));
}

}  // namespace

glm::dvec3 pointOnSea(const Ray& ray, const Sea& sea, double farthest) {
    for (int metres = 1; metres < farthest; ++metres) {
        if (sea.clearance(ray.at(metres)) <= 0) return sea.crossing(ray.at(metres - 1), ray.at(metres));
    }
    return sea.surfaceAt(ray.at(farthest));
}

Aim aimAlong(const Ray& ray, const Sea& sea, const Wildlife& wildlife) {
    Aim aim = {.point = pointOnSea(ray, sea, farthestAim)};
    const double range = std::min(dot(aim.point - ray.origin, ray.direction), farthestAim);

    // A creature just behind a crest still draws the lock, or the reticle would jitter on and off it.
    double nearest = 1.25;
    for (const HitVolume& target : wildlife.hitVolumes()) {
        const double miss = distance(nearestOn(ray, range + 12, target.centre), target.centre) / target.radius;
        if (miss >= nearest) continue;
        nearest = miss;
        aim = {target.centre, target.velocity, true};
    }
    return aim;
}

glm::dvec3 launchVelocity(glm::dvec3 muzzle, const Aim& aim) {
    const double flight = std::max(distance(muzzle, aim.point) / boltSpeed, 0.01);
    const glm::dvec3 raised = {0, gravity * flight * flight / 2, 0};
    return (aim.point + lead * aim.velocity * flight + raised - muzzle) / flight;
}

glm::dvec3 Projectile::positionAt(double time) const {
    const double flown = std::max(time - shotAt, 0.0);
    return origin + velocity * flown - glm::dvec3(0, gravity * flown * flown / 2, 0);
}

void Projectiles::shoot(glm::dvec3 muzzle, const Aim& aim, double time) {
    inFlight.push({muzzle, launchVelocity(muzzle, aim), time});
    lastShotAt = time;
}

void Projectiles::step(double time, double dt, const Sea& sea, const Wildlife& wildlife, Splashes& splashes) {
    sparks.removeIf([&](const Sparks& burst) { return time > burst.startedAt + Sparks::life; });
    if (inFlight.empty()) return;

    const HitVolumes targets = wildlife.hitVolumes();
    inFlight.removeIf([&](const Projectile& bolt) {
        const glm::dvec3 from = bolt.positionAt(time - dt);
        const glm::dvec3 to = bolt.positionAt(time);
        if (from == to) return false;
        for (const HitVolume& target : targets) {
            const glm::dvec3 nearest = nearestOn({from, normalize(to - from)}, distance(from, to), target.centre);
            if (distance(nearest, target.centre) > target.radius) continue;
            strike(target.creature, (nearest + 3.0 * target.centre) / 4.0, time);
            return true;
        }
        if (sea.clearance(to) > 0) return false;
        splashes.push(
            {sea.crossing(from, to), {}, 1.3, time, static_cast<std::uint32_t>(std::fmod(std::abs(time), 1e3) * 1e3)});
        return true;
    });
}

void Projectiles::strike(int creature, glm::dvec3 position, double time) {
    ++hits;
    sparks.push({position, time, static_cast<std::uint32_t>(hits)});
    // A second hit on the way down would start the dive afresh, from the surface.
    auto& wound = hitTimes[static_cast<std::size_t>(creature)];
    if (!wound || time - *wound > 4) wound = time;
}

}  // namespace storm
