#pragma once

#include <glm/glm.hpp>

namespace storm::hull {

using glm::clamp;
using glm::max;
using glm::min;
using glm::smoothstep;
using std::pow;
using std::sqrt;

#define SHARED inline
#include "shaders/lib/hull.glsl"
#undef SHARED

/// How far below the rail the main deck, the forecastle and the quarterdeck lie. The cabin rises above the rail.
inline constexpr float deckDrop = 1.0F;
inline constexpr float forecastleDrop = 0.23F;
inline constexpr float quarterdeckDrop = -1.6F;
inline constexpr float cabinTopDrop = -1.85F;

/// Where the cabin ends and the forecastle begins, from -1 at the stern to 1 at the stem.
inline constexpr float cabinFront = -0.47F;
inline constexpr float forecastleBack = 0.64F;

/// A point on the planking: `along` from -1 to 1, `drop` metres below the rail, `side` from -1 at port to 1, and
/// `proud` metres out from it.
inline glm::vec3 point(float along, float drop, float side, float proud = 0) {
    const float y = hullRail(along * (along > 0 ? 13.0F : 12.0F)) - drop;
    const float x = along * (along > 0 ? hullStem(y) : -hullStern(y));
    return {x, y, side * max(hullHalfWidth(x, y) + proud, 0.0F)};
}

inline float alongAt(float x) { return x / (x > 0 ? 12.8F : 12.0F); }

/// The point of the main deck at (x, z).
inline glm::vec3 onDeck(float x, float z) { return {x, point(alongAt(x), deckDrop, 0).y, z}; }

}  // namespace storm::hull
