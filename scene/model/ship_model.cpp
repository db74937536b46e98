#include "scene/model/ship_parts.h"

namespace storm {

ShipModel buildShip() {
    ShipModel coarse;
    coarse.mesh.isCoarse = true;
    buildHull(coarse.mesh);
    buildRig(coarse);

    ShipModel ship = {.outline = coarse.mesh};
    buildHull(ship.mesh);
    buildRig(ship);
    buildCabin(ship.mesh);
    buildFittings(ship.mesh);
    return ship;
}

std::span<const glm::vec4> shipBounds() {
    static const std::vector<glm::vec4> balls = {
        {-11, 5.5F, 0, 3.2F}, {-7, 3, 0, 4},         {-1, 1.5F, 0, 4},    {4.5F, 1.5F, 0, 4},     {10, 3, 0, 3.2F},
        {-11, 0, 0, 2.5F},    {14.5F, 5, 0, 2},      {17, 6.5F, 0, 1.6F}, {19.5F, 8, 0, 1.3F},    {13, 9, 0, 2.5F},
        {10.5F, 13, 0, 2.5F}, {7.5F, 8.5F, 0, 4.6F}, {7.5F, 14.5F, 0, 4}, {7.3F, 20.5F, 0, 2.6F}, {0.3F, 9, 0, 5.2F},
        {0.3F, 16, 0, 4.4F},  {0.3F, 21.5F, 0, 3},   {0, 24.5F, 0, 3},    {-7.5F, 10, 0, 4},      {-11.3F, 11, 1.5F, 3},
        {-7, 15, 0, 3},       {-7, 18.7F, 0, 1.4F},
    };
    return balls;
}

Mesh buildFlag() {
    constexpr Material bunting = {{0.55F, 0.025F, 0.02F}, Pattern::Plain, 0.05F, 0.5F};
    const auto swallowtail = [](float u, float v) {
        const float fly = 2.3F + 0.9F * std::abs(2 * v - 1);
        return glm::vec3(u * fly, -0.6F - (v - 0.5F) * (1.2F - 0.55F * u), 0);
    };
    Mesh flag;
    for (Vertex& vertex : flag.sheet(swallowtail, {16, 4}, bunting)) vertex.cloth.w = 0.42F * vertex.uv.x;
    return flag;
}

}  // namespace storm
