#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/gtx/transform.hpp>

#include "scene/assets/figures/sailor.h"
#include "scene/assets/mesh.h"
#include "scene/assets/ship/ship_parts.h"
#include "scene/assets/ship/ship_plan.h"
#include "scene/sim/crossbow.h"
#include "scene/sim/frame.h"
#include "scene/sim/vessel.h"

// The crossbow's mesh, and the poses of the archer and the helmsman.
namespace storm {
namespace {

using glm::mat4;
using glm::smoothstep;
using glm::vec3;

// The crossbow points along +x from its butt.
constexpr float stockBone = 0;
constexpr float nockBone = 1;
constexpr float projectileBone = 2;
constexpr vec3 nock = {0.36F, 0.03F, 0};
constexpr vec3 nose = {0.8F, 0.012F, 0};
constexpr float drawLength = 0.27F;
constexpr vec3 sideways = {0, 0, 1};
constexpr Material walnut = {{0.09F, 0.052F, 0.03F}, Pattern::Grain, 0.2F};
constexpr Material steel = {{0.055F, 0.056F, 0.06F}, Pattern::Hide, 0.45F};

/// The archer's animation after a shot. Each number runs from 0 to 1.
struct ReloadState {
    float recoil;
    float lowered;
    float slack;
    bool isLoaded;
};

ReloadState reloadOf(const Frame& frame) {
    const float elapsed =
        frame.projectiles.lastShotAt ? static_cast<float>(frame.clock.time - *frame.projectiles.lastShotAt) : 10;
    return {smoothstep(0.0F, 0.04F, elapsed) * smoothstep(0.25F, 0.05F, elapsed),
            smoothstep(0.2F, 0.4F, elapsed) * smoothstep(0.9F, 0.65F, elapsed), smoothstep(0.65F, 0.4F, elapsed),
            elapsed > 0.65F};
}

/// A stance with the feet apart on the deck. The knees bend so that the body stays upright as the ship tilts.
Stance standingAt(const Frame& frame, vec3 position, vec3 facing, float lean) {
    const mat4 deck = frame.ship.matrix();
    const mat4 turned = heading({}, facing * vec3(1, 0, 1));
    const auto crouch =
        static_cast<float>(0.085 + std::min(0.45 * std::hypot(frame.ship.pitch, frame.ship.roll), 0.15));
    const auto foot = [&](float side) {
        return vec3(deck * (glm::vec4(position, 1) + turned * glm::vec4(-0.16F * side, 0, 0.27F * side, 0)));
    };
    const mat4 pelvis = glm::translate(vec3(deck * glm::vec4(position, 1)) + vec3(0, hipHeight - crouch, 0)) * turned;
    return {pelvis,
            pelvis * glm::rotate(-lean - crouch, sideways) * glm::translate(vec3(0, neckHeight - hipHeight, 0)),
            facing,
            {foot(-1), foot(1)},
            {}};
}

bool isFirstPerson(const Frame& frame) { return frame.camera.view == CameraView::Bow; }

vec3 aimOf(const Frame& frame) {
    if (frame.reticle) return frame.archerAim;
    return isFirstPerson(frame) ? frame.view.forward : normalize(frame.archerAim + glm::dvec3(0, -0.2, 0.5));
}

Stance archerStance(const Frame& frame) {
    const ReloadState reload = reloadOf(frame);
    // The archer stands with the left shoulder toward the target, and the cheek on the stock.
    const vec3 facing = glm::rotate(isFirstPerson(frame) ? 0 : -0.7F, vec3(0, 1, 0)) * glm::vec4(aimOf(frame), 0);
    Stance stance =
        standingAt(frame, galleon().archerFeet, facing, 0.2F - 0.12F * reload.recoil + 0.2F * reload.lowered);
    stance.gaze = aimOf(frame);
    stance.tilt = 0.36F * (1 - reload.lowered);
    if (isFirstPerson(frame))
        stance.chest = heading(frame.view.eye, frame.view.forward) * glm::translate(vec3(0.24F, -0.3F, 0.1F));
    return stance;
}

mat4 crossbowTransform(const Frame& frame) {
    const ReloadState reload = reloadOf(frame);
    const vec3 butt = archerStance(frame).chest *
                      (isFirstPerson(frame) ? glm::vec4(-0.12F, 0.12F, 0.03F, 1) : glm::vec4(0.07F, 0.06F, 0.12F, 1));
    return heading(butt, aimOf(frame)) * glm::rotate(0.16F * reload.recoil - 0.32F * reload.lowered, sideways) *
           glm::translate(vec3(-0.07F * reload.recoil, 0, 0));
}

float helmAngle(const Frame& frame) {
    // The helmsman steers against the roll, and keeps making small corrections.
    return static_cast<float>(0.4 * std::tanh(-5 * frame.shipRate.roll)) + 0.14F * std::sin(frame.phases.helm);
}

}  // namespace

Mesh buildCrossbow(bool isCoarse) {
    Mesh mesh;
    const Path stockPath = spline(
        {{0, -0.06F, 0}, {0.2F, -0.015F, 0}, nock - vec3(0, 0.03F, 0), {0.58F, 0, 0}, nose - vec3(0, 0.012F, 0)});
    for (Vertex& vertex :
         mesh.tube(stockPath, profile({0.034F, 0.024F, 0.021F, 0.031F, 0.028F, 0.022F, 0.021F, 0.027F}),
                   isCoarse ? glm::ivec2(4, 4) : glm::ivec2(28, 12), walnut))
        vertex.uv.y *= 0.12F;
    for (const float u : {0.4F, 0.62F, 0.9F}) {
        if (isCoarse) break;
        mesh.lathe(stockPath(u), {{0.02F, -0.012F}, {0.03F, -0.008F}, {0.03F, 0.008F}, {0.02F, 0.012F}}, 12, steel,
                   {1, 0, 0});
    }
    mesh.box((nock + nose) / 2.0F + vec3(0, 0.002F, 0), {0.21F, 0.002F, 0.007F},
             {{0.22F, 0.19F, 0.14F}, Pattern::Plain, 0.2F});
    mesh.spar(nock - vec3(0.01F, 0.005F, 0.014F), nock - vec3(0.01F, 0.005F, -0.014F), {0.016F, 0.016F}, steel);
    const auto bow = [&](float u) {
        return nose + vec3(-0.04F - 0.14F * (2 * u - 1) * (2 * u - 1), 0.012F, 0.72F * (u - 0.5F));
    };
    for (Vertex& vertex : mesh.beam(bow, {0.005F, 0.017F}, isCoarse ? 6 : 14, steel)) {
        // It tapers to its tips.
        vertex.position.y = glm::mix(vertex.position.y, bow(0).y, 1.8F * std::abs(vertex.position.z));
    }
    for (const float z : {-0.034F, -0.025F, 0.025F, 0.034F}) {
        if (isCoarse) break;
        mesh.lathe(bow(0.5F) + vec3(0, 0, z), {{0.014F, -0.005F}, {0.022F, 0}, {0.014F, 0.005F}}, 8, timber::hemp,
                   sideways);
    }
    mesh.rail(
        [&](float u) {
            return nose +
                   vec3(0.11F * std::sqrt(std::abs(std::sin(halfTurn * u))), -0.01F, 0.045F * std::cos(halfTurn * u));
        },
        0.005F, 10, steel);
    for (const float tip : {0.0F, 1.0F}) {
        for (Vertex& vertex : mesh.rail(spline({bow(tip), nock}), 0.003F, 1, timber::hemp))
            vertex.bone = vertex.uv.x > 0 ? nockBone : stockBone;
    }
    const std::size_t firstProjectileVertex = mesh.vertices.size();
    const vec3 point = nose + vec3(0.02F, 0.022F, 0);
    mesh.spar(nock, point, {0.007F, 0.007F}, timber::pine);
    mesh.spar(point, point + vec3(0.06F, 0, 0), {0.014F, 0}, steel);
    for (const float side : bothSides)
        mesh.fin(nock + vec3(0.1F, 0, 0), nock + vec3(0.02F, 0, 0), nock + vec3(0.01F, 0.012F, 0.026F * side),
                 timber::redPaint);
    bindToBone(mesh.verticesFrom(firstProjectileVertex), projectileBone);
    return mesh;
}

Skeleton poseCrossbow(const Frame& frame) {
    const ReloadState reload = reloadOf(frame);
    const mat4 stock = crossbowTransform(frame);
    Skeleton skeleton;
    for (const mat4& bone : {stock, stock * glm::translate(vec3(drawLength * reload.slack, 0, 0)),
                             stock * glm::scale(vec3(reload.isLoaded ? 1 : 1e-4F))})
        skeleton.push(bone);
    return skeleton;
}

Skeleton poseArcher(const Frame& frame) {
    const ReloadState reload = reloadOf(frame);
    const mat4 stock = crossbowTransform(frame);
    Stance stance = archerStance(frame);
    // The right hand leaves the trigger to draw the string back.
    const vec3 right =
        mix(vec3(0.24F, -0.05F, 0.02F), nock + vec3(drawLength * reload.slack, 0.02F, 0.02F), reload.lowered);
    stance.hands = {stock * glm::vec4(0.5F, -0.05F, -0.01F, 1), stock * glm::vec4(right, 1)};
    return poseSailor(stance, isFirstPerson(frame));
}

mat4 poseWheel(const Frame& frame) {
    return mat4(frame.ship.matrix()) * glm::translate(plan::wheelHub) * glm::rotate(helmAngle(frame), vec3(1, 0, 0));
}

Skeleton poseHelmsman(const Frame& frame) {
    Stance stance = standingAt(frame, plan::helmsmanFeet, {1, 0.05F, 0.3F * helmAngle(frame)}, 0.08F);
    stance.chest = stance.chest * glm::translate(vec3(0, 0, 0.1F * helmAngle(frame))) *
                   glm::rotate(0.3F * helmAngle(frame), vec3(1, 0, 0));
    const mat4 wheel = poseWheel(frame);
    stance.hands = {wheel * glm::vec4(-0.02F, 0.42F, -0.42F, 1), wheel * glm::vec4(-0.02F, 0.42F, 0.42F, 1)};
    return poseSailor(stance);
}

mat4 poseProjectile(const Projectile& projectile, double time) {
    return heading(projectile.positionAt(time), projectile.positionAt(time + 0.01) - projectile.positionAt(time));
}

Mesh buildProjectile() {
    Mesh mesh;
    mesh.spar({-0.4F, 0, 0}, {0.3F, 0, 0}, {0.018F, 0.018F}, timber::ochre);
    mesh.spar({0.3F, 0, 0}, {0.45F, 0, 0}, {0.04F, 0}, steel);
    for (const float side : bothSides)
        mesh.fin({-0.2F, 0, 0}, {-0.38F, 0, 0}, {-0.42F, 0.08F * side, 0}, timber::redPaint);
    return mesh;
}

}  // namespace storm
