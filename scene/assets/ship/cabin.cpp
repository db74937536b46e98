#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"
#include "scene/sim/ship_motion.h"
#include "scene/sim/vessel.h"

// The stern: the cabin's windows and mouldings, the lantern, the wheel and the rudder.
namespace storm {
namespace {

using glm::mix;
using glm::vec3;
using hull::point;

constexpr Material litGlass = {{0.02F, 0.025F, 0.03F}, Pattern::Grain, 1, 0, 0.55F};
constexpr Material lanternGlass = {{0.08F, 0.07F, 0.05F}, Pattern::Plain, 1, 0, 7};

void buildFrame(Mesh& mesh, const SurfaceFunction& opening, float radius, const Material& material) {
    for (const float edge : {0.0F, 1.0F}) {
        mesh.spar(opening(edge, 0), opening(edge, 1), {radius, radius}, material);
        mesh.spar(opening(0, edge), opening(1, edge), {radius, radius}, material);
    }
}

void buildWindow(Mesh& mesh, const SurfaceFunction& opening) {
    const vec3 outward = (opening(0.5F, 0.5F) - vec3(-8.5F, 0, 0)) * vec3(1, 0, 1);
    for (Vertex& vertex : mesh.shell(opening, outward, {1, 1}, litGlass, {0.2F, 0.1F}))
        vertex.material.w *= 0.45F + vertex.uv.y * 8;
    buildFrame(mesh, opening, 0.055F, timber::ochre);
    mesh.spar(opening(0.5F, 0), opening(0.5F, 1), {0.022F, 0.022F}, timber::tarred);
    for (const float bar : {0.34F, 0.67F})
        mesh.spar(opening(0, bar), opening(1, bar), {0.022F, 0.022F}, timber::tarred);
}

/// Points on the cabin's rear wall (the transom) and on its front wall (the bulkhead).
vec3 onTransom(float across, float drop) { return point(-1, drop, across) - vec3(0.03F, 0, 0); }
vec3 onBulkhead(float across, float drop) { return point(hull::cabinFront, drop, across) + vec3(0.03F, 0, 0); }

void buildWindows(Mesh& mesh) {
    for (const float left : {-0.82F, -0.39F, 0.05F, 0.48F}) {
        buildWindow(mesh, [&](float u, float v) { return onTransom(left + 0.34F * u, mix(-1.3F, -0.25F, v)); });
    }
    for (const float side : bothSides) {
        for (const float aft : {-0.93F, -0.82F, -0.71F}) {
            buildWindow(mesh,
                        [&](float u, float v) { return point(aft + 0.06F * u, mix(-1.2F, -0.45F, v), side, 0.03F); });
        }
        buildWindow(mesh,
                    [&](float u, float v) { return onBulkhead(side * (0.3F + 0.17F * u), mix(-1.0F, -0.3F, v)); });
    }
    const auto door = [](float u, float v) { return onBulkhead(0.28F * u - 0.14F, mix(-1.05F, 0.9F, v)); };
    mesh.sheet([&](float u, float v) { return door(v, u); }, {1, 1}, timber::planking, {0.2F, 0.25F});
    buildFrame(mesh, door, 0.055F, timber::ochre);
}

void buildMouldings(Mesh& mesh) {
    const auto alongCabin = [](float drop, float side, float outset) -> Path {
        return [=](float u) { return point(mix(-1.0F, hull::cabinFront, u), drop, side, outset); };
    };
    for (const float side : bothSides) {
        mesh.rail(alongCabin(-1.48F, side, 0.01F), 0.055F, 6, timber::ochre);
        mesh.rail(alongCabin(hull::cabinTopDrop, side, -0.04F), 0.1F, 6, timber::oak);
        buildBalustrade(mesh, alongCabin(hull::cabinTopDrop, side, -0.05F), 0.62F, 12);
        mesh.rail([&](float u) { return point(-1, mix(hull::cabinTopDrop, 3.2F, u), side); }, 0.12F, 6, timber::oak);
        mesh.spar(point(hull::cabinFront, 0, side), point(hull::cabinFront, hull::cabinTopDrop, side), {0.1F, 0.1F},
                  timber::oak);
    }
    for (const float drop : {-1.55F, 0.0F, 0.72F, 1.75F}) {
        const auto arch = [&](float u) { return onTransom(2 * u - 1, drop - 0.5F * u * (1 - u)); };
        mesh.rail(arch, 0.09F, 6, drop < 1 ? timber::ochre : timber::tarred);
    }

    const auto crown = [](float u) {
        return hull::cabinTopDrop - 0.62F - 0.5F * std::pow(std::sin(halfTurn * u * 0.999F), 2.0F);
    };
    for (const float side : bothSides) {
        const auto taffrail = [&](float u, float v) {
            return point(-1, mix(hull::cabinTopDrop, crown(u), v), 2 * u - 1) + vec3(0.05F + 0.05F * side, 0, 0);
        };
        for (Vertex& vertex :
             mesh.shell(taffrail, {side, 0, 0}, {10, 1}, side < 0 ? timber::redPaint : timber::planking))
            vertex.uv = glm::vec2(vertex.position.z / 11, vertex.position.y / 3.6F);
    }
    mesh.beam([&](float u) { return point(-1, crown(u), 2 * u - 1) + vec3(0.05F, 0, 0); }, {0.11F, 0.04F}, 14,
              timber::ochre);
    // A carved scallop shell.
    const vec3 hinge = onTransom(0, -2.0F) - vec3(0.1F, 0, 0);
    for (int rib = 0; rib < 9; ++rib) {
        const float angle = 2 * spread(rib, 9) - 1;
        mesh.spar(hinge, hinge + 0.58F * vec3(0, std::cos(angle), std::sin(angle)), {0.02F, 0.065F}, timber::ochre);
    }

    buildBalustrade(
        mesh, [](float u) { return point(hull::cabinFront - 0.005F, hull::quarterdeckDrop, 1.2F * u - 0.6F); }, 0.85F,
        9);
}

void buildLantern(Mesh& mesh) {
    const vec3 flame = galleon().lantern;
    mesh.rail(spline({point(-1, -2.2F, 0), flame + vec3(0.1F, -1.2F, 0), flame + vec3(0, -0.5F, 0)}), 0.05F, 6,
              timber::iron);
    mesh.lathe(flame, {{0, -0.62F}, {0.1F, -0.5F}, {0.24F, -0.4F}, {0.22F, -0.34F}}, 6, timber::iron);
    mesh.lathe(flame, {{0.2F, -0.35F}, {0.31F, 0.28F}}, 6, lanternGlass);
    mesh.lathe(flame, {{0.37F, 0.27F}, {0.24F, 0.46F}, {0.09F, 0.55F}, {0.1F, 0.68F}, {0, 0.82F}}, 6, timber::iron);
    for (int i = 0; i < 6; ++i) {
        const vec3 out = {std::cos(fullTurn * spread(i, 7)), 0, std::sin(fullTurn * spread(i, 7))};
        mesh.spar(flame + 0.21F * out - vec3(0, 0.35F, 0), flame + 0.32F * out + vec3(0, 0.28F, 0), {0.022F, 0.022F},
                  timber::iron);
    }
}

void buildWheelStand(Mesh& mesh) {
    mesh.spar(plan::wheelHub, plan::wheelHub + vec3(0.6F, 0, 0), {0.1F, 0.13F}, timber::oak);
    for (const float side : bothSides) {
        for (const float x : {0.14F, 0.55F})
            mesh.beam(
                spline({plan::wheelHub + vec3(x, -1.05F, 0.36F * side), plan::wheelHub + vec3(x, -0.5F, 0.14F * side),
                        plan::wheelHub + vec3(x, 0.08F, 0.07F * side)}),
                {0.045F, 0.04F}, 4, timber::oak);
    }
}

void buildRudder(Mesh& mesh) {
    const auto blade = [](float u, float v) {
        const float y = mix(hull::KEEL, 2.6F, u);
        const float chord = 0.35F + 1.0F * glm::smoothstep(1.2F, -0.6F, y);
        const float closing = std::min(u * 20, 1.0F) * std::min((1 - u) * 20, 1.0F);
        return vec3(hull::hullStern(y) - chord * (0.5F - 0.5F * std::cos(fullTurn * v)), y,
                    0.17F * closing * std::sin(fullTurn * v));
    };
    mesh.sheet(blade, {12, 6}, timber::planking, {0.6F, 0.6F});
    for (const float y : {-2.0F, -0.6F, 0.8F, 2.0F})
        mesh.box({hull::hullStern(y) - 0.15F, y, 0}, {0.3F, 0.05F, 0.18F}, timber::iron);
}

}  // namespace

Mesh buildWheel() {
    Mesh mesh;
    mesh.lathe({}, {{0.44F, -0.03F}, {0.51F, -0.03F}, {0.51F, 0.03F}, {0.44F, 0.03F}, {0.44F, -0.03F}}, 24,
               timber::pine, {1, 0, 0});
    for (int i = 0; i < 8; ++i) {
        const float angle = fullTurn * spread(i, 9);
        mesh.spar({}, 0.68F * vec3(0, std::cos(angle), std::sin(angle)), {0.03F, 0.02F}, timber::pine);
    }
    mesh.spar({-0.06F, 0, 0}, {0.06F, 0, 0}, {0.1F, 0.1F}, timber::ochre);
    return mesh;
}

void buildCabin(Mesh& mesh) {
    buildWindows(mesh);
    buildMouldings(mesh);
    buildLantern(mesh);
    buildWheelStand(mesh);
    buildRudder(mesh);
}

}  // namespace storm
