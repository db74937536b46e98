#pragma once

#include "scene/sim/camera.h"
#include "scene/sim/creatures.h"
#include "scene/sim/splash.h"

namespace storm {

/// What the user points at: a spot on the water, or a creature.
struct Aim {
    glm::dvec3 point = {};
    glm::dvec3 velocity = {};
    bool locked = false;
};

/// Where a ray first meets the water, or else the water under its point at `farthest`.
glm::dvec3 pointOnSea(const Ray& ray, const Sea& sea, double farthest);
Aim aimAlong(const Ray& ray, const Sea& sea, const Wildlife& wildlife);

/// Leads the target by most of its motion, and aims high by the bolt's fall.
glm::dvec3 launchVelocity(glm::dvec3 muzzle, const Aim& aim);

struct Projectile {
    glm::dvec3 origin = {};
    glm::dvec3 velocity = {};
    double shotAt = 0;

    [[nodiscard]] glm::dvec3 positionAt(double time) const;
};

/// The bolts in flight, and what they have done.
class Projectiles {
public:
    void shoot(glm::dvec3 muzzle, const Aim& aim, double time);
    /// Flies every bolt through the step that ends at `time`.
    void step(double time, double dt, const Sea& sea, const Wildlife& wildlife, Splashes& splashes);

    FixedList<Projectile, 32> inFlight;
    FixedList<Sparks, 8> sparks;
    HitTimes hitTimes;
    int hits = 0;
    std::optional<double> lastShotAt;

private:
    void strike(int creature, glm::dvec3 position, double time);
};

}  // namespace storm
