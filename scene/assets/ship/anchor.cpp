#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"

namespace storm {
namespace {

using glm::vec3;

/// The points and axes of a stowed anchor. Its ring hangs from the cathead (a beam at the bow), and its crown (the
/// lower end) is tied to the hull. The shank is its long bar, and the stock is its crossbar.
struct AnchorLayout {
    explicit AnchorLayout(float side)
        : cathead(hull::point(0.8F, -0.12F, side, 0.7F) + vec3(0.3F, 0, 0)),
          ring(cathead - vec3(0.12F, 0.62F, 0.1F * side)),
          crown(hull::point(0.63F, 1.2F, side, 0.22F)),
          shank(normalize(ring - crown)),
          across(normalize(vec3(0, 1, 0) - shank * shank.y)),
          stockAxis(normalize(0.75F * across + 0.3F * side * cross(shank, across))) {}

    [[nodiscard]] vec3 onStock(float metres) const { return ring - 0.32F * shank + stockAxis * metres; }

    vec3 cathead;
    vec3 ring;
    vec3 crown;
    vec3 shank;
    vec3 across;
    vec3 stockAxis;
};

constexpr Material oldIron = {{0.05F, 0.04F, 0.035F}, Pattern::Hide, 0.6F};

}  // namespace

void buildAnchor(Mesh& mesh, float side) {
    const AnchorLayout anchor(side);
    mesh.beam(spline({hull::point(0.78F, -0.02F, side, -0.6F), anchor.cathead}), {0.11F, 0.11F}, 1, timber::oak);
    mesh.spar(anchor.ring - 0.12F * anchor.shank, anchor.crown, {0.06F, 0.08F}, oldIron);
    mesh.lathe(anchor.onStock(0),
               {{0, -0.8F}, {0.055F, -0.79F}, {0.11F, -0.12F}, {0.11F, 0.12F}, {0.055F, 0.79F}, {0, 0.8F}}, 6,
               timber::tarred, anchor.stockAxis);
    for (const float sign : bothSides) {
        const Path arm = spline({anchor.crown, anchor.crown + 0.14F * anchor.shank + 0.42F * sign * anchor.across,
                                 anchor.crown + 0.58F * anchor.shank + 0.8F * sign * anchor.across});
        mesh.tube(arm, profile({0.09F, 0.065F, 0.05F, 0.01F}), {5, 5}, oldIron);
        const auto fluke = [&](float u, float v) {
            return arm(0.5F + 0.5F * u) + 0.05F * anchor.shank +
                   cross(anchor.shank, anchor.across) * (0.4F * (v - 0.5F) * (1 - u * u));
        };
        mesh.sheet(fluke, {2, 1}, oldIron);
    }
}

void buildAnchorTackle(Mesh& mesh, float side) {
    const AnchorLayout anchor(side);
    mesh.rail(
        [&](float u) {
            return anchor.ring +
                   0.15F * (anchor.shank * std::cos(fullTurn * u) + anchor.across * std::sin(fullTurn * u));
        },
        0.022F, 16, oldIron);
    for (const float metres : {-0.62F, -0.25F, 0.25F, 0.62F}) {
        const float radius = 0.126F - 0.082F * std::abs(metres);
        mesh.lathe(anchor.onStock(metres), {{radius, -0.025F}, {radius, 0.025F}}, 6, oldIron, anchor.stockAxis);
    }
    // The bracket under the cathead.
    mesh.beam(spline({hull::point(0.8F, 0.7F, side), hull::point(0.8F, 0.2F, side, 0.15F),
                      anchor.cathead - vec3(0.1F, 0.12F, 0.25F * side)}),
              {0.06F, 0.06F}, 5, timber::oak);
    const vec3 rail = hull::point(0.66F, -0.07F, side, 0.1F);
    mesh.spar(rail - vec3(0, 0.1F, 0.06F * side), rail + vec3(0, 0.22F, -0.06F * side), {0.075F, 0.09F}, timber::oak);
    for (const float offset : {-0.05F, 0.0F, 0.05F}) {
        mesh.rail(spline({anchor.cathead + offset * anchor.shank,
                          anchor.ring + 0.13F * anchor.across + 0.4F * offset * anchor.shank}),
                  0.017F, 1, timber::hemp);
        const vec3 lashed = anchor.crown + (0.55F + offset) * anchor.shank;
        mesh.rail(spline({rail + offset * anchor.shank, lashed}), 0.017F, 1, timber::hemp);
        mesh.lathe(lashed, {{0.075F, -0.022F}, {0.1F, 0}, {0.075F, 0.022F}}, 8, timber::hemp, anchor.shank);
    }
    // The cable, from the ring to the hawse (its hole in the hull).
    const vec3 hawse = hull::point(0.9F, 1.45F, side, 0.1F);
    const Path cable = spline({anchor.ring + 0.13F * anchor.shank, anchor.ring + vec3(0.35F, -0.3F, 0.1F * side),
                               hawse + vec3(-0.1F, -0.22F, 0.45F * side), hawse});
    for (const float strand : {0.0F, 1 / 3.0F, 2 / 3.0F}) {
        const auto twisted = [&](float u) {
            const vec3 along = normalize(cable(std::min(u + 0.01F, 1.0F)) - cable(std::max(u - 0.01F, 0.0F)));
            const vec3 level = normalize(cross(along, {0, 1, 0}));
            const float turn = fullTurn * (9 * u + strand);
            return cable(u) + 0.022F * (level * std::cos(turn) + cross(along, level) * std::sin(turn));
        };
        mesh.rail(twisted, 0.024F, 54, timber::hemp);
    }
    mesh.ellipsoid(hawse, {0.16F, 0.14F, 0.1F}, timber::tarred);
}

}  // namespace storm
