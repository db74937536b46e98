#include <cmath>

#include "scene/assets/figures/figures.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"
#include "scene/base/bearing.h"
#include "scene/preset/drift.h"
#include "scene/sim/frame.h"

namespace storm {

ShipModel buildShip() {
    Rigging coarse;
    coarse.mesh.isCoarse = true;
    buildRig(coarse);

    ShipModel ship;
    ship.coarseMasts = coarse.mesh;
    ship.outline.isCoarse = true;
    buildHull(ship.outline);
    buildBeakhead(ship.outline);
    buildHull(ship.mesh);
    buildRig(ship.masts);
    buildCabin(ship.mesh);
    buildFittings(ship.mesh);
    buildBelayedRopes(ship.masts.details);
    buildTillerRope(ship.details);
    buildCarving(ship.details);
    for (const float side : bothSides) buildAnchorTackle(ship.details, side);
    return ship;
}

Mesh buildFlag() {
    constexpr Material flagCloth = {{0.2F, 0.036F, 0.028F}, Pattern::Cloth, 0.05F, 0.5F};
    const auto swallowtail = [](float u, float v) {
        const float flagLength = 2.3F + 0.9F * std::abs(2 * v - 1);
        return glm::vec3(u * flagLength, -0.6F - (v - 0.5F) * (1.2F - 0.55F * u), 0);
    };
    Mesh flag;
    for (Vertex& vertex : flag.sheet(swallowtail, {16, 4}, flagCloth)) vertex.flutter = 0.42F * vertex.uv.x;
    return flag;
}

glm::mat4 poseFlag(const Frame& frame) {
    const glm::vec2 upwind = towardBearing(frame.preset->wind.direction);
    const float sag = 1.35F * (1 - static_cast<float>(windPressure(*frame.preset)));
    // A shear lets the free end droop in a calm while the other edge stays on the mast.
    glm::mat4 droop(1);
    droop[0] = {std::cos(sag), -std::sin(sag), 0, 0};
    return glm::mat4(frame.ship.matrix()) * heading(plan::flagHoist, {-upwind.x, 0, -upwind.y}) * droop;
}

Mesh buildRailOutline() {
    const auto rail = [](float u, float /*v*/) {
        const float along = glm::clamp(1.04F * std::cos(fullTurn * u), -1.0F, 1.0F);
        const float side = along == -1 ? std::sin(fullTurn * u) / 0.275F : std::copysign(1.0F, 0.5F - u);
        return hull::point(along, 0, side, -0.05F);
    };
    Mesh mesh;
    mesh.sheet(rail, {96, 1}, {});
    return mesh;
}

}  // namespace storm
