#pragma once

#include "scene/base/random.h"
#include "scene/sim/frame.h"

namespace storm {

/// One parcel of the water that a splash throws. Sheets, puffs and drops all fly like this, so they stay together.
struct Parcel {
    glm::dvec3 position = {};
    glm::dvec3 velocity = {};
    /// From 0 as it leaves the water to 1 as it falls back. Outside that, it is not in the air.
    double progress = 0;
};

/// Which of its parcels, each from 0 to 1.
struct Launch {
    /// Round a crown; or at the bow, from the port side past the stem to starboard.
    double along = 0;
    double vigour = 0;
    double lateness = 0;
    /// How far out it leans. Only a jet from the middle of a crown is upright.
    double lean = 1;
};

Launch anyLaunch(const Splash& splash, const Random& random);
Parcel parcelOf(const Splash& splash, const Launch& launch, const Frame& frame);

/// The water that has come over the bow: how far aft it has got, and how much is left, for the two latest seas.
glm::vec4 deckWash(const Frame& frame);

/// How high the sea stood on her a moment ago, in her own metres, at the stern, amidships and at the bow.
glm::vec3 wetLine(const Frame& frame);

}  // namespace storm
