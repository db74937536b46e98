#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"

namespace storm {
namespace {

using glm::vec3;

/// Where the parts of an anchor lie, when it is hung from the cathead with its crown lashed up to her side.
struct Stowage {
    explicit Stowage(float side)
        : cathead(hull::point(0.8F, -0.12F, side, 0.7F) + vec3(0.3F, 0, 0)),
          ring(cathead - vec3(0.12F, 0.62F, 0.1F * side)),
          crown(hull::point(0.63F, 1.2F, side, 0.22F)),
          shank(normalize(ring - crown)),
          across(normalize(vec3(0, 1, 0) - shank * shank.y)),
          stockward(normalize(0.75F * across + 0.3F * side * cross(shank, across))) {}

    [[nodiscard]] vec3 onStock(float metres) const { return ring - 0.32F * shank + stockward * metres; }

    vec3 cathead;
    vec3 ring;
    vec3 crown;
    vec3 shank;
    vec3 across;
    vec3 stockward;
};

constexpr Material oldIron = {{0.05F, 0.04F, 0.035F}, Pattern::Hide, 0.6F};

}  // namespace

void buildAnchor(Mesh& mesh, float side) {
    const Stowage at(side);
    mesh.beam(spline({hull::point(0.78F, -0.02F, side, -0.6F), at.cathead}), {0.11F, 0.11F}, 1, timber::oak);
    mesh.spar(at.ring - 0.12F * at.shank, at.crown, {0.06F, 0.08F}, oldIron);
    mesh.lathe(at.onStock(0),
               {{0, -0.8F}, {0.055F, -0.79F}, {0.11F, -0.12F}, {0.11F, 0.12F}, {0.055F, 0.79F}, {0, 0.8F}}, 6,
               timber::tarred, at.stockward);
    for (const float way : bothSides) {
        const Path arm = spline({at.crown, at.crown + 0.14F * at.shank + 0.42F * way * at.across,
                                 at.crown + 0.58F * at.shank + 0.8F * way * at.across});
        mesh.tube(arm, profile({0.09F, 0.065F, 0.05F, 0.01F}), {5, 5}, oldIron);
        const auto fluke = [&](float u, float v) {
            return arm(0.5F + 0.5F * u) + 0.05F * at.shank +
                   cross(at.shank, at.across) * (0.4F * (v - 0.5F) * (1 - u * u));
        };
        mesh.sheet(fluke, {2, 1}, oldIron);
    }
}

void buildAnchorTackle(Mesh& mesh, float side) {
    const Stowage at(side);
    mesh.rail(
        [&](float u) {
            return at.ring + 0.15F * (at.shank * std::cos(fullTurn * u) + at.across * std::sin(fullTurn * u));
        },
        0.022F, 16, oldIron);
    for (const float metres : {-0.62F, -0.25F, 0.25F, 0.62F}) {
        const float radius = 0.126F - 0.082F * std::abs(metres);
        mesh.lathe(at.onStock(metres), {{radius, -0.025F}, {radius, 0.025F}}, 6, oldIron, at.stockward);
    }
    // The knee under the cathead.
    mesh.beam(spline({hull::point(0.8F, 0.7F, side), hull::point(0.8F, 0.2F, side, 0.15F),
                      at.cathead - vec3(0.1F, 0.12F, 0.25F * side)}),
              {0.06F, 0.06F}, 5, timber::oak);
    const vec3 rail = hull::point(0.66F, -0.07F, side, 0.1F);
    mesh.spar(rail - vec3(0, 0.1F, 0.06F * side), rail + vec3(0, 0.22F, -0.06F * side), {0.075F, 0.09F}, timber::oak);
    for (const float offset : {-0.05F, 0.0F, 0.05F}) {
        mesh.rail(spline({at.cathead + offset * at.shank, at.ring + 0.13F * at.across + 0.4F * offset * at.shank}),
                  0.017F, 1, timber::hemp);
        const vec3 lashed = at.crown + (0.55F + offset) * at.shank;
        mesh.rail(spline({rail + offset * at.shank, lashed}), 0.017F, 1, timber::hemp);
        mesh.lathe(lashed, {{0.075F, -0.022F}, {0.1F, 0}, {0.075F, 0.022F}}, 8, timber::hemp, at.shank);
    }
    // The cable, from the ring to the hawse.
    const vec3 hawse = hull::point(0.9F, 1.45F, side, 0.1F);
    const Path cable = spline({at.ring + 0.13F * at.shank, at.ring + vec3(0.35F, -0.3F, 0.1F * side),
                               hawse + vec3(-0.1F, -0.22F, 0.45F * side), hawse});
    for (const float strand : {0.0F, 1 / 3.0F, 2 / 3.0F}) {
        const auto laid = [&](float u) {
            const vec3 along = normalize(cable(std::min(u + 0.01F, 1.0F)) - cable(std::max(u - 0.01F, 0.0F)));
            const vec3 level = normalize(cross(along, {0, 1, 0}));
            const float turn = fullTurn * (9 * u + strand);
            return cable(u) + 0.022F * (level * std::cos(turn) + cross(along, level) * std::sin(turn));
        };
        mesh.rail(laid, 0.024F, 54, timber::hemp);
    }
    mesh.ellipsoid(hawse, {0.16F, 0.14F, 0.1F}, timber::tarred);
}

}  // namespace storm
