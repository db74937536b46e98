#pragma once

#include <glm/glm.hpp>
#include <optional>

#include "scene/base/fixed_list.h"
#include "scene/sim/camera.h"
#include "scene/sim/creatures.h"
#include "scene/sim/splash.h"
#include "scene/waves/sea.h"

namespace storm {

/// What the user points at: a spot on the water, or a creature.
struct Aim {
    glm::dvec3 point = {};
    glm::dvec3 velocity = {};
    bool locked = false;
};

/// Where a ray first meets the water. If it does not within `maxDistance`, the point on the water below its end.
glm::dvec3 pointOnSea(const Ray& ray, const Sea& sea, double maxDistance);
Aim aimAlong(const Ray& ray, const Sea& sea, const Wildlife& wildlife);

/// Aims ahead of a moving target by most of its motion, and above it by the distance that the projectile will fall.
glm::dvec3 launchVelocity(glm::dvec3 muzzle, const Aim& aim);

struct Projectile {
    glm::dvec3 origin = {};
    glm::dvec3 velocity = {};
    double shotAt = 0;

    [[nodiscard]] glm::dvec3 positionAt(double time) const;
};

/// The crossbow's projectiles in flight, and the hits that they have made.
class Projectiles {
public:
    void shoot(glm::dvec3 muzzle, const Aim& aim, double time);
    /// Moves every projectile through the step that ends at `time`, and tests it against the creatures and the water.
    void step(double time, double dt, const Sea& sea, const Wildlife& wildlife, Splashes& splashes);

    FixedList<Projectile, 32> inFlight;
    FixedList<Sparks, 8> sparks;
    HitTimes hitTimes;
    int hits = 0;
    std::optional<double> lastShotAt;

private:
    void recordHit(int creature, glm::dvec3 position, double time);
};

}  // namespace storm
