#pragma once

#include "scene/assets/mesh.h"
#include "scene/assets/ship/ship_model.h"

// The materials of the built-in ship, and the functions that build its parts.
namespace storm {

namespace timber {
inline constexpr Material planking = {{0.118F, 0.088F, 0.066F}, Pattern::Planks, 0.8F};
inline constexpr Material redPaint = {{0.105F, 0.052F, 0.043F}, Pattern::Planks, 0.6F};
inline constexpr Material bluePaint = {{0.040F, 0.050F, 0.055F}, Pattern::Planks, 0.6F};
inline constexpr Material deck = {{0.205F, 0.172F, 0.132F}, Pattern::Boards, 0.7F};
inline constexpr Material tarred = {{0.042F, 0.033F, 0.027F}, Pattern::Grain, 0.75F};
inline constexpr Material oak = {{0.092F, 0.071F, 0.055F}, Pattern::Grain, 0.5F};
inline constexpr Material pine = {{0.112F, 0.085F, 0.063F}, Pattern::Grain, 0.45F};
inline constexpr Material ochre = {{0.112F, 0.086F, 0.054F}, Pattern::Grain, 0.55F};
inline constexpr Material iron = {{0.022F, 0.023F, 0.026F}, Pattern::Plain, 0.8F};
inline constexpr Material hemp = {{0.200F, 0.150F, 0.090F}, Pattern::Grain, 0.1F};
}  // namespace timber

void buildHull(Mesh& mesh);
void buildCabin(Mesh& mesh);
void buildFittings(Mesh& mesh);
/// The platform that sticks out from the bow under the bowsprit, with its rails and a carved scroll.
void buildBeakhead(Mesh& mesh);
void buildRig(Rigging& ship);
void buildBelayedRopes(Mesh& mesh);
void buildTillerRope(Mesh& mesh);
void buildCarving(Mesh& mesh);
void buildAnchor(Mesh& mesh, float side);
/// The anchor's ring, hoops, ropes and cable, which are visible only from close by.
void buildAnchorTackle(Mesh& mesh, float side);

/// One of the rails that curve from the bow to the tip of the beakhead. It starts `drop` metres below the hull's rail.
Path headrail(float side, float drop);

/// A handrail `height` above `foot`, on evenly spaced posts.
void buildBalustrade(Mesh& mesh, const Path& foot, float height, int posts);

}  // namespace storm
