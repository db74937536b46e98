#pragma once

#include <array>
#include <glm/glm.hpp>

// All of the ship's measures, in her own metres: x to the bow, y up from the waterline, z to starboard. The shape of
// the hull is in the file that this shares with the shaders.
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
    const float y = hullRail(along * (along > 0 ? BOW : -STERN)) - drop;
    const float x = along * (along > 0 ? hullStem(y) : -hullStern(y));
    return {x, y, side * max(hullHalfWidth(x, y) + proud, 0.0F)};
}

inline float alongAt(float x) { return x / (x > 0 ? BOW - 0.2F : -STERN); }

/// The point of the main deck at (x, z).
inline glm::vec3 onDeck(float x, float z) { return {x, point(alongAt(x), deckDrop, 0).y, z}; }

}  // namespace storm::hull

namespace storm::plan {

/// Where a mast stands, and its size beside the mainmast's.
struct Mast {
    float x;
    float scale;
    /// Where its shrouds come down, below the rail.
    float channelDrop;
    int shrouds;
};
inline constexpr Mast foremast = {6.9F, 0.88F, 0.45F, 4};
inline constexpr Mast mainmast = {-0.3F, 1, 0.45F, 5};
inline constexpr Mast mizzen = {-7.2F, 0.76F, -1.48F, 3};

/// Heights on the mainmast. The others are scaled from the step.
inline constexpr float mastStep = 2.5F;
inline constexpr float courseYard = 12;
inline constexpr float mastTop = 13.2F;
inline constexpr float topsailYard = 18.9F;
inline constexpr float crosstrees = 19.9F;
inline constexpr float topgallantYard = 23;
inline constexpr float truck = 25.4F;

inline constexpr glm::vec3 bowspritHeel = {11.3F, 4.1F, 0};
inline constexpr glm::vec3 bowspritCap = {17.2F, 6.7F, 0};
inline constexpr glm::vec3 striker = {17.45F, 5.0F, 0};
inline constexpr glm::vec3 jibboomEnd = {20.6F, 8.45F, 0};
inline constexpr glm::vec3 flagHoist = {-0.05F, truck - 0.1F, 0};

inline constexpr glm::dvec3 archerFeet = {9.6, 3.72, 0.85};
inline constexpr double archerShoulderHeight = 1.45;
inline constexpr glm::dvec3 archerEye = {9.6, 5.45, 0.85};
inline constexpr glm::vec3 wheelHub = {-8.95F, 6.27F, 0};
inline constexpr glm::vec3 helmsmanFeet = {-9.5F, 5.29F, 0};
inline constexpr glm::dvec3 lanternFlame = {-12.9, 7.75, 0};
inline constexpr glm::dvec3 helmEye = {-8.4, 6.85, -1.5};

/// She rides on the water amidships, at these two points, and at their opposites.
inline constexpr glm::dvec2 pitchSounding = {10, 0};
inline constexpr glm::dvec2 rollSounding = {0, -4};
/// Where the water is asked whether it has buried her bow, and where the splash then rises.
inline constexpr double cutwater = 12;
inline constexpr double bowSplash = 13.5;
/// How much of her side, from the stem, turns the water aside.
inline constexpr float entrance = 4.5F;

/// A sphere that holds all of her.
inline constexpr glm::vec3 centre = {3, 10, 0};
inline constexpr float radius = 19;
/// An ellipsoid around hull and rigging, which the camera stays out of; and the point that it looks at.
inline constexpr glm::dvec3 keepOutCentre = {2.5, 5, 0};
inline constexpr glm::dvec3 keepOutRadii = {21, 23, 10.5};
inline constexpr glm::dvec3 pivot = {1, 8.5, 0};

/// Her outline from the side, for a diagram: the hull, and two stands of sail.
inline constexpr std::array<glm::vec2, 7> sketchedHull = {
    {{-12.5, 6}, {-6, 5.5}, {-6, 3}, {8, 3.3}, {14, 5}, {10, -3}, {-10.5, -3}}};
inline constexpr std::array<glm::vec2, 4> sketchedMain = {{{-4, 6.5}, {3, 6}, {2, 21}, {-2, 21}}};
inline constexpr std::array<glm::vec2, 3> sketchedFore = {{{4.5, 6}, {16, 6.5}, {5, 18}}};

}  // namespace storm::plan
