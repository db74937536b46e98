#include "scene/model/ship_parts.h"

namespace storm {

ShipModel buildShip() {
    Rigging coarse;
    coarse.mesh.isCoarse = true;
    buildRig(coarse);

    ShipModel ship;
    ship.mastsOutline = coarse.mesh;
    ship.outline.isCoarse = true;
    buildHull(ship.outline);
    buildHead(ship.outline);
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
    constexpr Material bunting = {{0.36F, 0.03F, 0.022F}, Pattern::Plain, 0.05F, 0.5F};
    const auto swallowtail = [](float u, float v) {
        const float fly = 2.3F + 0.9F * std::abs(2 * v - 1);
        return glm::vec3(u * fly, -0.6F - (v - 0.5F) * (1.2F - 0.55F * u), 0);
    };
    Mesh flag;
    for (Vertex& vertex : flag.sheet(swallowtail, {16, 4}, bunting)) vertex.flutter = 0.42F * vertex.uv.x;
    return flag;
}

}  // namespace storm
