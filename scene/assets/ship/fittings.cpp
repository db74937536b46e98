#include <cmath>
#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"

// The beakhead, and the fittings on the deck and the hull: barrels, hatch, ladders, gunports and handrails.
namespace storm {
namespace {

using glm::mix;
using glm::vec3;
using hull::onDeck;
using hull::point;

constexpr vec3 beakTip = {15.5F, 4.35F, 0};

void buildBarrel(Mesh& mesh, vec3 base) {
    constexpr Material staves = {{0.21F, 0.125F, 0.06F}, Pattern::Boards, 0.5F};
    mesh.lathe(base, {{0.3F, 0}, {0.38F, 0.28F}, {0.4F, 0.5F}, {0.38F, 0.72F}, {0.3F, 1}}, 9, staves);
    mesh.lathe(base, {{0.31F, 0.96F}, {0, 0.96F}}, 9, timber::oak);
    mesh.lathe(base, {{0.375F, 0.2F}, {0.395F, 0.28F}}, 9, timber::iron);
    mesh.lathe(base, {{0.395F, 0.72F}, {0.375F, 0.8F}}, 9, timber::iron);
}

/// An upright winch: a drum with ribs that grip the rope, under a head with sockets for its bars.
void buildCapstan(Mesh& mesh, vec3 base) {
    mesh.lathe(base, {{0.6F, 0}, {0.6F, 0.08F}, {0.24F, 0.1F}, {0.22F, 0.88F}}, 8, timber::tarred);
    mesh.lathe(base, {{0.22F, 0.88F}, {0.52F, 0.89F}, {0.52F, 1.1F}}, 12, timber::oak);
    mesh.lathe(base, {{0.52F, 1.1F}, {0, 1.14F}}, 12, timber::deck);
    for (int i = 0; !mesh.isCoarse && i < 6; ++i) {
        const vec3 out = {std::cos(fullTurn * spread(i, 7)), 0, std::sin(fullTurn * spread(i, 7))};
        mesh.spar(base + 0.42F * out, base + 0.27F * out + vec3(0, 0.88F, 0), {0.08F, 0.06F}, timber::pine);
        mesh.spar(base + 0.4F * out + vec3(0, 1, 0), base + 0.54F * out + vec3(0, 1, 0), {0.06F, 0.06F}, timber::iron);
    }
}

void buildHatch(Mesh& mesh, vec3 centre) {
    mesh.box(centre + vec3(0, 0.05F, 0), {1.15F, 0.17F, 0.95F}, timber::deck);
    mesh.box(centre + vec3(0, 0.2F, 0), {1.0F, 0.025F, 0.8F}, timber::tarred);
    for (int i = 0; i < 7; ++i) {
        const float offset = 1.6F * spread(i, 7) - 0.8F;
        mesh.spar(centre + vec3(offset, 0.22F, -0.8F), centre + vec3(offset, 0.22F, 0.8F), {0.05F, 0.05F},
                  timber::pine);
        mesh.spar(centre + vec3(-1, 0.22F, 0.8F * offset), centre + vec3(1, 0.22F, 0.8F * offset), {0.05F, 0.05F},
                  timber::pine);
    }
}

void buildLadder(Mesh& mesh, vec3 foot, vec3 head) {
    const vec3 half = {0, 0, 0.36F};
    for (const float side : bothSides) mesh.spar(foot + side * half, head + side * half, {0.059F, 0.059F}, timber::oak);
    for (int i = 1; i < 8; ++i) mesh.box(mix(foot, head, spread(i, 9)), {0.11F, 0.022F, 0.36F}, timber::pine);
}

void buildGunport(Mesh& mesh, float along, float side) {
    const auto lid = [&](float outset, float margin) -> SurfaceFunction {
        return [=](float u, float v) {
            return point(along + (2 * u - 1) * (0.024F + margin / 12), 1.22F + (2 * v - 1) * (0.27F + margin), side,
                         outset);
        };
    };
    mesh.shell(lid(0.025F, 0.06F), {0, 0, side}, {1, 1}, timber::tarred);
    mesh.shell(lid(0.05F, 0), {0, 0, side}, {1, 1}, timber::redPaint, {0.07F, 0.13F});
    for (const float hinge : {0.22F, 0.78F})
        mesh.spar(lid(0.05F, 0)(hinge, -0.15F), lid(0.05F, 0)(hinge, 0.7F), {0.025F, 0.02F}, timber::iron);
}

}  // namespace

Path headrail(float side, float drop) {
    const vec3 root = point(0.86F, drop, side, 0.03F);
    return spline({root, vec3(12.5F, root.y - 0.5F + 0.3F * drop, side * 1.05F),
                   vec3(14.2F, 4.0F - 0.45F * drop, side * 0.5F), beakTip + vec3(0, 0, 0.08F * side)});
}

void buildBeakhead(Mesh& mesh) {
    const vec3 tip = beakTip;
    const Path lower = spline({point(1, 4.2F, 0), {13.1F, 2.3F, 0}, {14.6F, 3.2F, 0}, tip});
    const Path upper = spline({point(1, 0.9F, 0), {14.2F, 3.75F, 0}, tip});
    mesh.sheet([&](float u, float v) { return mix(lower(u), upper(u), v); }, {8, 1}, timber::planking, {0.4F, 0.4F});
    mesh.beam(lower, {0.13F, 0.14F}, 8, timber::tarred);
    for (const float side : bothSides) {
        for (const float drop : {0.15F, 0.85F}) mesh.beam(headrail(side, drop), {0.045F, 0.09F}, 8, timber::bluePaint);
        // The head timbers, on which the rails rest.
        for (const float u : {0.35F, 0.55F, 0.75F}) {
            const vec3 top = headrail(side, 0.15F)(u);
            mesh.beam(spline({{top.x, upper(0.8F * u).y - 0.45F, 0}, headrail(side, 0.85F)(u), top}), {0.06F, 0.035F},
                      3, timber::oak);
        }
    }
    const auto scroll = [&](float u) {
        const float angle = 1.5F * fullTurn * u - 1.4F;
        return tip + vec3(0, 0.36F, 0) + 0.38F * (1 - 0.8F * u) * vec3(std::cos(angle), std::sin(angle), 0);
    };
    mesh.tube(scroll, profile({0.13F, 0.07F, 0.04F}), {20, 5}, timber::oak);
}

void buildBalustrade(Mesh& mesh, const Path& foot, float height, int posts) {
    const vec3 up = {0, height, 0};
    mesh.beam([&](float u) { return foot(u) + up; }, {0.075F, 0.035F}, 6, timber::oak);
    for (int i = 0; i < posts; ++i)
        mesh.spar(foot(spread(i, posts)), foot(spread(i, posts)) + up, {0.045F, 0.03F}, timber::oak);
}

void buildFittings(Mesh& mesh) {
    buildBeakhead(mesh);
    // The feet of the masts, which stay when the rigging is hidden.
    for (const plan::Mast& mast : {plan::foremast, plan::mainmast, plan::mizzen}) {
        const float drop = mast.channelDrop < 0 ? hull::quarterdeckDrop : hull::deckDrop;
        const vec3 foot = {mast.x, point(hull::alongAt(mast.x), drop, 0).y, 0};
        mesh.spar(foot, foot + vec3(0, 0.45F, 0), glm::vec2(0.42F, 0.36F) * mast.scale, timber::tarred);
    }
    buildHatch(mesh, onDeck(3.1F, 0));
    for (const glm::vec2 spot :
         {glm::vec2(1.4F, 2.7F), {2.25F, 2.75F}, {1.8F, 2.0F}, {4.9F, -2.5F}, {5.7F, -2.3F}, {-2.2F, -2.7F}}) {
        buildBarrel(mesh, onDeck(spot.x, spot.y));
    }
    buildCapstan(mesh, onDeck(-3, 0));

    for (const float side : bothSides) {
        buildLadder(mesh, onDeck(-4.2F, side * 2.45F), point(hull::cabinFront, hull::quarterdeckDrop, side * 0.8F));
        buildAnchor(mesh, side);
        for (const float along : {-0.62F, -0.38F, 0.06F, 0.25F}) buildGunport(mesh, along, side);
        buildBalustrade(
            mesh, [&](float u) { return point(mix(hull::forecastleBack, 0.97F, u), 0, side, -0.1F); }, 0.55F, 8);
        // The tops of the hull's ribs, on the inside of the bulwark.
        for (int i = 0; i < 11; ++i) {
            const float along = mix(-0.4F, 0.6F, spread(i, 11));
            mesh.spar(point(along, hull::deckDrop, side, -0.24F), point(along, 0, side, -0.22F), {0.059F, 0.059F},
                      timber::oak);
        }
    }
}

}  // namespace storm
