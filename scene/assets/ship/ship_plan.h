#pragma once

#include <glm/glm.hpp>

#include "scene/sim/vessel.h"

// The dimensions that the built-in ship's meshes are made from, in metres: x to the bow, y up from the waterline, z to
// starboard (the right side; port is the left). The rest of the program uses `galleon()` instead.
namespace storm::hull {

/// How far below the rail (the hull's top edge) each deck lies. The forecastle is the raised deck at the front, and the
/// quarterdeck is the cabin's roof. Negative values are above the rail.
inline constexpr float deckDrop = 1.0F;
inline constexpr float forecastleDrop = 0.23F;
inline constexpr float quarterdeckDrop = -1.6F;
inline constexpr float cabinTopDrop = -1.85F;

/// Where the cabin ends and the forecastle begins, from -1 at the stern to 1 at the stem.
inline constexpr float cabinFront = -0.47F;
inline constexpr float forecastleBack = 0.64F;

/// A point on the hull: `along` from -1 at the stern to 1 at the bow, `drop` metres below the rail, `side` from -1 at
/// port to 1, and `outset` metres out from the surface.
inline glm::vec3 point(float along, float drop, float side, float outset = 0) {
    const float y = hullRail(along * (along > 0 ? BOW : -STERN)) - drop;
    const float x = along * (along > 0 ? hullStem(y) : -hullStern(y));
    return {x, y, side * max(hullHalfWidth(x, y) + outset, 0.0F)};
}

inline float alongAt(float x) { return x / (x > 0 ? BOW - 0.2F : -STERN); }

/// The point of the main deck at (x, z).
inline glm::vec3 onDeck(float x, float z) { return {x, point(alongAt(x), deckDrop, 0).y, z}; }

}  // namespace storm::hull

namespace storm::plan {

/// Where a mast stands, and its size relative to the mainmast.
struct Mast {
    float x;
    float scale;
    /// How far below the rail its shrouds (the ropes that hold it from the sides) are fixed, and how many are on each
    /// side.
    float channelDrop;
    int shrouds;
};
inline constexpr Mast foremast = {6.9F, 0.88F, 0.45F, 4};
inline constexpr Mast mainmast = {-0.3F, 1, 0.45F, 5};
inline constexpr Mast mizzen = {-7.2F, 0.76F, -1.48F, 3};

/// Heights on the mainmast, from its base (the step) to its tip (the truck). Other masts scale them about the step.
inline constexpr float mastStep = 2.5F;
inline constexpr float courseYard = 12;
inline constexpr float mastTop = 13.2F;
inline constexpr float topsailYard = 18.9F;
inline constexpr float crosstrees = 19.9F;
inline constexpr float topgallantYard = 23;
inline constexpr float truck = 25.4F;
/// Where the mainstay meets the foremast. It is high enough for that rope to clear the mainmast's lowest sail.
inline constexpr float mainstayFoot = 8;

inline constexpr glm::vec3 bowspritHeel = {11.3F, 4.1F, 0};
inline constexpr glm::vec3 bowspritCap = {17.2F, 6.7F, 0};
inline constexpr glm::vec3 striker = {17.45F, 5.0F, 0};
inline constexpr glm::vec3 jibboomEnd = {20.6F, 8.45F, 0};
inline constexpr glm::vec3 flagHoist = {-0.05F, truck - 0.1F, 0};

inline constexpr glm::vec3 wheelHub = {-8.95F, 6.27F, 0};
inline constexpr glm::vec3 helmsmanFeet = {-9.5F, 5.29F, 0};

}  // namespace storm::plan
