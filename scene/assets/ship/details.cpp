#include <cmath>
#include <glm/glm.hpp>

#include "scene/assets/mesh.h"
#include "scene/assets/ship/rigger.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"

// Small parts of the ship that are drawn only from close by: pins, coils of rope and carvings.
namespace storm {
namespace {

using glm::mix;
using glm::vec3;
using hull::point;

/// A pin with a rope tied to it, and the rest of that rope hung on it in a coil. `along` is the direction of its rail.
void buildBelayingPin(Mesh& mesh, vec3 pin, vec3 along, vec3 ropeEnd, int index) {
    mesh.lathe(pin, {{0.012F, -0.2F}, {0.016F, 0.03F}, {0.03F, 0.06F}, {0.018F, 0.1F}, {0.028F, 0.19F}, {0, 0.22F}}, 5,
               timber::pine);
    if (index % 4 == 3) return;
    mesh.spar(pin, ropeEnd, {0.012F, 0.012F}, timber::hemp);
    const float depth = 0.26F + 0.04F * static_cast<float>(index % 3);
    const vec3 inboard = cross(along, {0, 1, 0});
    const auto coil = [&](float u) {
        const float angle = 4 * fullTurn * u;
        const float width = (0.06F + 0.045F * u) * std::sin(angle) * (1 - 0.55F * std::cos(angle));
        return pin + along * width + inboard * (0.07F + 0.05F * u) +
               vec3(0, 0.08F + depth * (0.85F + 0.25F * u) * (std::cos(angle) - 1), 0);
    };
    mesh.rail(coil, 0.014F, 40, timber::hemp);
}

void buildPinRails(Mesh& mesh) {
    for (const float side : bothSides) {
        for (const rig::Mast& mast : {rig::fore, rig::mainmast}) {
            const Path rail = [&](float u) {
                return point(hull::alongAt(mast.x - 0.6F - 2.2F * u), 0.22F, side, -0.38F);
            };
            mesh.beam(rail, {0.13F, 0.035F}, 3, timber::oak);
            for (int i = 0; i < 6; ++i) {
                const vec3 pin = rail(0.08F + 0.84F * spread(i, 6));
                buildBelayingPin(mesh, pin, {-side, 0, 0},
                                 mast.top() + vec3(-0.1F * static_cast<float>(i), 0, 0.5F * side), i);
            }
        }
    }
    // The rail of pins in front of the mainmast.
    const vec3 middle = hull::onDeck(rig::mainmast.x + 0.75F, 0) + vec3(0, 0.85F, 0);
    mesh.beam(spline({middle - vec3(0, 0, 0.95F), middle + vec3(0, 0, 0.95F)}), {0.1F, 0.04F}, 1, timber::oak);
    for (const float side : bothSides)
        mesh.box(middle + vec3(0, -0.3F, 0.85F * side), {0.08F, 0.55F, 0.08F}, timber::oak);
    for (int i = 0; i < 5; ++i) {
        const float z = 1.2F * spread(i, 5) - 0.6F;
        buildBelayingPin(mesh, middle + vec3(0, 0, z), {0, 0, 1}, rig::mainmast.top() + vec3(0.5F, 0, 0.5F * z), i);
    }
}

/// A carved spiral that faces along `axis`.
void carveScroll(Mesh& mesh, vec3 centre, float radius, vec3 axis) {
    const vec3 horizontal = normalize(cross(axis, {0, 1, 0}));
    const auto spiral = [&](float u) {
        const float angle = 2 * fullTurn * u;
        return centre + radius * (1 - 0.9F * u) * (horizontal * std::cos(angle) + vec3(0, std::sin(angle), 0)) +
               axis * (0.25F * radius * u);
    };
    mesh.tube(spiral, profile({0.12F * radius, 0.24F * radius, 0.16F * radius}), {36, 6}, timber::ochre);
}

void carveBeakhead(Mesh& mesh, float side) {
    const vec3 out = {0, 0, side};
    for (const float drop : {0.15F, 0.85F}) {
        const Path rail = headrail(side, drop);
        for (const float edge : bothSides)
            mesh.rail([&](float u) { return rail(u) + out * 0.05F + vec3(0, 0.075F * edge, 0); }, 0.024F, 14,
                      timber::ochre);
        for (int i = 1; i < 18; ++i)
            mesh.ellipsoid(rail(spread(i, 20)) + out * 0.045F, {0.075F, 0.022F, 0.015F}, timber::ochre);
        carveScroll(mesh, rail(0) + out * 0.04F, 0.16F, normalize(out + vec3(0.6F, 0, 0)));
    }
    // A row of spirals along the side of the beakhead.
    const Path board = spline({{12.6F, 2.75F, 0}, {13.6F, 3.1F, 0}, {14.6F, 3.6F, 0}});
    for (int i = 0; i < 6; ++i)
        carveScroll(mesh, board(spread(i, 6)) + out * 0.05F, mix(0.24F, 0.13F, spread(i, 6)), i % 2 == 0 ? out : -out);
}

/// The turns of rope that hold the bowsprit down to the beakhead.
void buildGammoning(Mesh& mesh) {
    for (int i = 0; i < 7; ++i) {
        const vec3 sprit = mix(plan::bowspritHeel, plan::bowspritCap, 0.36F + 0.009F * static_cast<float>(i));
        mesh.lathe(sprit, {{0.235F, 0}, {0.265F, 0.025F}, {0.235F, 0.05F}}, 10, timber::hemp,
                   plan::bowspritCap - plan::bowspritHeel);
        for (const float side : bothSides)
            mesh.spar(sprit + vec3(0, 0, 0.25F * side), {sprit.x, 3.7F, 0.02F * side}, {0.022F, 0.022F}, timber::hemp);
    }
}

}  // namespace

void buildBelayedRopes(Mesh& mesh) {
    buildPinRails(mesh);
    buildGammoning(mesh);
}

void buildTillerRope(Mesh& mesh) {
    for (int i = 0; i < 6; ++i)
        mesh.lathe(plan::wheelHub + vec3(0.22F + 0.045F * static_cast<float>(i), 0, 0),
                   {{0.11F, 0}, {0.145F, 0.022F}, {0.11F, 0.045F}}, 12, timber::hemp, {1, 0, 0});
}

void buildCarving(Mesh& mesh) {
    for (const float side : bothSides) {
        carveBeakhead(mesh, side);
        // A vine runs out along the stern, and its spirals turn each way in turn.
        const auto onStern = [&](float across, float drop) {
            return point(-1, drop, across * side) - vec3(0.14F, 0, 0);
        };
        mesh.rail(
            [&](float u) { return onStern(0.15F + 0.75F * u, -2.2F + (0.3F - 0.16F * u) * std::cos(9.6F * u - 1.9F)); },
            0.035F, 24, timber::ochre);
        for (const auto& [across, turn] : {std::pair(0.3F, -side), {0.55F, side}, {0.78F, -side}})
            carveScroll(mesh, onStern(across, -2.2F), 0.36F - 0.22F * across, {turn, 0, 0});
    }
}

}  // namespace storm
