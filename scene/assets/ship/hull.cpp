#include <cmath>
#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"

// The hull's sides, decks and keel. A "drop" is a distance below the rail, as in `hull::point`.
namespace storm {
namespace {

using glm::mix;
using glm::vec2;
using glm::vec3;
using hull::point;

constexpr float bulwarkThickness = 0.2F;
/// How much higher a deck is along its middle than at its edges.
constexpr float camber = 0.07F;
/// The plank pattern covers this many metres.
constexpr vec2 plankTile = {11, 3.6F};

/// Maps u to a position along the hull, so that the mesh is denser toward the bow, where the hull curves most.
float alongFromU(float u) { return u < 0.4F ? u / 0.4F - 1 : std::sin((u - 0.4F) / 0.6F * halfTurn / 2); }

/// A factor for the hull's colour. Water that runs down the side leaves dark stains and pale salt, in uneven bands.
float weathering(vec3 position) {
    const float bands = std::sin(2.1F * position.x + 3 * position.z) * std::sin(0.83F * position.x + 1);
    return 1 + 0.35F * bands;
}

/// A band of planks from the drop `top` to the drop `bottom`, which is a function of `along`. Planks follow the curve
/// of the rail.
void buildPlanking(Mesh& mesh, float side, float top, const Profile& bottom, int rows, const Material& material,
                   float outset = 0) {
    const auto dropAt = [&](float u, float v) { return mix(top, bottom(alongFromU(u)), std::sin(v * halfTurn / 2)); };
    const auto shape = [&](float u, float v) { return point(alongFromU(u), dropAt(u, v), side, outset); };
    for (Vertex& vertex : mesh.shell(shape, vec3(0, 0, outset < 0 ? -side : side), {30, rows}, material)) {
        const float girth = dropAt(vertex.uv.x, vertex.uv.y) + (rows > 1 ? 3 * std::pow(vertex.uv.y, 4.0F) : 0);
        vertex.uv = vec2(vertex.position.x, girth) / plankTile;
        // The hull is dark and green where it is always wet.
        vertex.color = weathering(vertex.position) *
                       mix(vec3(0.035F, 0.042F, 0.032F), vertex.color, glm::smoothstep(0.4F, 2.2F, vertex.position.y));
    }
}

float keelDrop(float along) { return point(along, 0, 0).y - hull::KEEL; }

void buildDeck(Mesh& mesh, vec2 range, float drop) {
    const auto shape = [&](float u, float v) {
        const float across = 2 * v - 1;
        return point(mix(range.x, range.y, u), drop, across, -0.03F) + vec3(0, camber * (1 - across * across), 0);
    };
    for (Vertex& vertex :
         mesh.shell(shape, vec3(0, 1, 0), {static_cast<int>(8 * (range.y - range.x)) + 4, 4}, timber::deck)) {
        // The edges of the deck, where water drains, are always wet.
        if (drop > 0.5F && std::abs(vertex.uv.y - 0.5F) > 0.4F) vertex.color *= 0.65F;
        vertex.uv = vec2(vertex.position.x / 11, vertex.position.z / 2.7F);
    }
}

/// A wall across the ship, between two drops.
void buildCrossWall(Mesh& mesh, float along, vec2 drops, int rows, const Material& material) {
    const auto shape = [&](float u, float v) { return point(along, mix(drops.x, drops.y, v), 2 * u - 1); };
    for (Vertex& vertex : mesh.shell(shape, vec3(along == hull::cabinFront ? 1 : -1, 0, 0), {2, rows}, material)) {
        vertex.uv = vec2(vertex.position.z, vertex.position.y) / plankTile;
    }
}

}  // namespace

void buildHull(Mesh& mesh) {
    constexpr float paintedDrop = 0.72F;
    for (const float side : bothSides) {
        buildPlanking(
            mesh, side, 0, [](float) { return paintedDrop; }, 1, timber::redPaint);
        buildPlanking(mesh, side, paintedDrop, keelDrop, 10, timber::planking);
        buildPlanking(
            mesh, side, 0, [](float) { return hull::deckDrop; }, 1, timber::planking, -bulwarkThickness);

        const auto cabinSide = [&](float u, float v) {
            return point(mix(-1.0F, hull::cabinFront, u), v * hull::cabinTopDrop, side);
        };
        for (Vertex& vertex : mesh.shell(cabinSide, vec3(0, 0, side), {6, 1}, timber::bluePaint)) {
            vertex.uv = vec2(vertex.position.x, vertex.uv.y * hull::cabinTopDrop) / plankTile;
            vertex.color *= weathering(vertex.position);
        }

        // The inside of the lip that stands above the quarterdeck.
        const auto lip = [&](float u, float v) {
            return point(mix(-1.0F, hull::cabinFront, u), mix(hull::quarterdeckDrop, hull::cabinTopDrop, v), side);
        };
        mesh.shell(lip, {0, 0, -side}, {6, 1}, timber::oak);

        const auto strake = [&](float drop, vec2 halfSize, float outset, const Material& material) {
            mesh.beam([&](float u) { return point(alongFromU(u), drop, side, outset); }, halfSize, 22, material);
        };
        strake(0, {0.17F, 0.05F}, -bulwarkThickness / 2, timber::oak);
        mesh.rail([&](float u) { return point(alongFromU(u), paintedDrop, side, 0.01F); }, 0.045F, 26, timber::ochre);
        strake(1.95F, {0.09F, 0.2F}, 0, timber::tarred);
    }
    mesh.shell([](float u, float v) { return point(-1, mix(hull::quarterdeckDrop, hull::cabinTopDrop, v), 2 * u - 1); },
               {1, 0, 0}, {1, 1}, timber::oak);
    buildCrossWall(mesh, -1, {hull::cabinTopDrop, 0}, 1, timber::bluePaint);
    buildCrossWall(mesh, -1, {0, keelDrop(-1)}, 10, timber::planking);
    buildCrossWall(mesh, hull::cabinFront, {hull::quarterdeckDrop - camber, hull::deckDrop}, 1, timber::redPaint);
    buildCrossWall(mesh, hull::forecastleBack, {hull::forecastleDrop - camber, hull::deckDrop}, 1, timber::redPaint);

    buildDeck(mesh, {hull::cabinFront, hull::forecastleBack}, hull::deckDrop);
    buildDeck(mesh, {hull::forecastleBack, 1}, hull::forecastleDrop);
    buildDeck(mesh, {-1, hull::cabinFront}, hull::quarterdeckDrop);

    mesh.beam([](float u) { return point(1, mix(-0.1F, keelDrop(1), u), 0); }, {0.16F, 0.22F}, 10, timber::tarred);
    mesh.spar(point(-1, keelDrop(-1), 0), point(1, keelDrop(1), 0), {0.26F, 0.26F}, timber::tarred);
}

}  // namespace storm
