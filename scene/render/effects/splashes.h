#pragma once

#include <glm/glm.hpp>

#include "scene/base/random.h"
#include "scene/sim/frame.h"
#include "scene/sim/splash.h"

namespace storm {

/// A particle of the water that a splash throws. Sheets, puffs and drops all use the same ballistic path, so they stay
/// together.
struct SplashParticle {
    glm::dvec3 position = {};
    glm::dvec3 velocity = {};
    /// From 0 as it leaves the water to 1 as it falls back. Outside that, it is not in the air.
    double progress = 0;
};

/// How one particle leaves a splash. The values run from about 0 to 1.
struct SplashLaunch {
    /// The position around a ring-shaped splash. At the bow, it runs from the port side to the starboard side.
    double along = 0;
    double strength = 0;
    double delay = 0;
    /// How far it leans outward. Only the jet in the middle of a ring is nearly vertical.
    double lean = 1;
};

SplashLaunch randomLaunch(const Splash& splash, const Random& random);
SplashParticle splashParticleAt(const Splash& splash, const SplashLaunch& launch, const Frame& frame);

/// The water that has come over the bow with a splash, and runs aft along the deck.
struct Wash {
    /// The x that it has reached.
    double front = 0;
    /// How much of it is left, from 0 to 1.
    double amount = 0;
};
Wash washOf(const Splash& splash, const Frame& frame);

/// All washes for the shaders, as two pairs of a front and an amount.
glm::vec4 deckWash(const Frame& frame);

/// How high the water was on the hull a moment ago, in the ship's space: at the stern, in the middle and at the bow.
glm::vec3 wetLine(const Frame& frame);

}  // namespace storm
