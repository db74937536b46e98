#include <glm/gtx/transform.hpp>

#include "scene/model/figures.h"
#include "scene/model/ship_parts.h"

namespace storm {
namespace {

using glm::mat4;
using glm::vec3;

// He faces +x, with his feet at the origin. Neighbouring bones blend, so their order matters.
constexpr float legsBone = 0;
constexpr float torsoBone = 1;
constexpr float bowBone = 2;
constexpr float nockBone = 3;
constexpr float boltBone = 4;

constexpr float hips = 1.0F;
constexpr auto shoulders = static_cast<float>(plan::archerShoulderHeight);
constexpr vec3 nock = {0.42F, shoulders + 0.035F, 0.1F};
constexpr float draw = 0.34F;

constexpr Material coat = {{0.045F, 0.085F, 0.16F}, Pattern::Grain, 0.35F};
constexpr Material cuff = {{0.3F, 0.04F, 0.03F}, Pattern::Plain, 0.2F};
constexpr Material breeches = {{0.3F, 0.26F, 0.2F}, Pattern::Grain, 0.1F};
constexpr Material leather = {{0.03F, 0.02F, 0.014F}, Pattern::Plain, 0.6F};
constexpr Material skin = {{0.5F, 0.29F, 0.2F}, Pattern::Plain, 0.3F};
constexpr Material hair = {{0.07F, 0.04F, 0.025F}, Pattern::Grain, 0.2F};
constexpr Material steel = {{0.25F, 0.26F, 0.28F}, Pattern::Plain, 1};

/// Binds a limb made by `tube`, from one bone at its root to another at its end.
void bindAlong(std::span<Vertex> limb, float from, float to) {
    for (Vertex& vertex : limb) vertex.bone = glm::mix(from, to, vertex.uv.x / limb.back().uv.x);
}

void buildLegs(Mesh& mesh) {
    for (const float side : bothSides) {
        const vec3 ankle = {-0.24F * side, 0.08F, 0.24F * side};
        const vec3 knee = {0.1F - 0.17F * side, 0.56F, 0.19F * side};
        bindAlong(mesh.tube(spline({knee, {0, hips, 0.1F * side}}), profile({0.075F, 0.11F}), {2, 7}, breeches),
                  legsBone, torsoBone);
        mesh.tube(spline({ankle, knee}), profile({0.055F, 0.066F, 0.076F, 0.1F}), {3, 7}, leather);
        mesh.ellipsoid(ankle + vec3(0.07F, 0.02F, 0), {0.16F, 0.065F, 0.065F}, leather);
    }
}

void buildBody(Mesh& mesh) {
    const std::size_t first = mesh.vertices.size();
    const Profile girth = profile({0.36F, 0.3F, 0.235F, 0.195F, 0.22F, 0.25F, 0.235F, 0.07F});
    const auto cut = [&](float u, float v) {
        const float folds = 1 + 0.1F * std::sin(7 * fullTurn * v) * glm::smoothstep(0.45F, 0.0F, u);
        const float tails = 0.13F * glm::smoothstep(0.4F, 0.0F, u);
        return vec3(0.78F * girth(u) * folds * std::cos(fullTurn * v) - tails,
                    glm::mix(0.62F, shoulders + 0.07F, std::sin(u * 1.35F) / 0.976F),
                    girth(u) * folds * std::sin(fullTurn * v));
    };
    for (Vertex& vertex : mesh.sheet(cut, {10, 21}, coat))
        vertex.cloth.w = 0.05F * glm::smoothstep(0.4F, 0.0F, vertex.uv.x);
    mesh.rail([&](float u) { return cut(0.36F, u) * vec3(1.02F, 1, 1.02F); }, 0.035F, 12, leather);
    for (const float u : {0.45F, 0.55F, 0.65F}) mesh.ellipsoid(cut(u, 0), vec3(0.018F), timber::ochre);
    mesh.lathe({0, shoulders + 0.03F, 0}, {{0.1F, 0}, {0.115F, 0.11F}}, 8, cuff);

    const vec3 head = {0.035F, shoulders + 0.21F, 0};
    mesh.ellipsoid(head, {0.105F, 0.13F, 0.092F}, skin);
    mesh.ellipsoid(head + vec3(0.104F, -0.005F, 0), {0.025F, 0.032F, 0.017F}, skin);
    mesh.ellipsoid(head + vec3(0.04F, -0.085F, 0), {0.078F, 0.068F, 0.076F}, hair);
    mesh.ellipsoid(head + vec3(-0.04F, 0, 0), {0.09F, 0.12F, 0.098F}, hair);
    for (const float side : bothSides)
        mesh.ellipsoid(head + vec3(0.09F, 0.025F, 0.038F * side), {0.012F, 0.009F, 0.016F}, leather);

    const auto brim = [&](float u, float v) {
        // Turned up on three sides, which leaves three corners.
        const float cocked = 0.5F - 0.5F * std::cos(3 * fullTurn * v);
        const float reach = glm::mix(0.09F, 0.27F - 0.11F * cocked, std::sqrt(u));
        return head + vec3(reach * std::cos(fullTurn * v), 0.07F + u * u * (0.02F + 0.11F * cocked),
                           reach * std::sin(fullTurn * v));
    };
    mesh.sheet(brim, {3, 18}, leather);
    mesh.rail([&](float u) { return brim(1, u); }, 0.009F, 18, timber::ochre);
    mesh.ellipsoid(head + vec3(0, 0.11F, 0), {0.112F, 0.09F, 0.105F}, leather);
    bind(mesh.since(first), torsoBone);
}

void buildArm(Mesh& mesh, float side, vec3 elbow, vec3 hand, float handBone) {
    const Path arm = spline({{0, shoulders - 0.06F, 0.19F * side}, elbow, hand});
    const auto sleeve =
        mesh.tube([&](float u) { return arm(0.9F * u); }, profile({0.085F, 0.066F, 0.052F}), {6, 7}, coat);
    bindAlong(sleeve, bowBone - 0.6F, handBone);
    bind(mesh.spar(arm(0.8F), arm(0.92F), {0.068F, 0.066F}, cuff), handBone);
    bind(mesh.ellipsoid(hand, {0.058F, 0.045F, 0.045F}, skin), handBone);
}

void buildCrossbow(Mesh& mesh) {
    const std::size_t first = mesh.vertices.size();
    const vec3 nose = nock + vec3(0.56F, -0.02F, 0);
    mesh.tube(spline({nock + vec3(-0.34F, -0.1F, 0), nock - vec3(0, 0.04F, 0), nose}),
              profile({0.055F, 0.034F, 0.036F, 0.03F}), {4, 5}, timber::pine);
    const auto prod = [&](float u) {
        return nose + vec3(-0.2F * (2 * u - 1) * (2 * u - 1), 0.02F, 0.96F * (u - 0.5F));
    };
    mesh.tube(prod, profile({0.011F, 0.028F, 0.011F}), {8, 4}, steel);
    mesh.rail([&](float u) { return nose + vec3(0.13F * std::sin(halfTurn * u), 0, 0.06F * std::cos(halfTurn * u)); },
              0.008F, 5, steel);
    bind(mesh.since(first), bowBone);
    for (const float tip : {0.0F, 1.0F})
        bindAlong(mesh.rail(spline({prod(tip), nock}), 0.006F, 1, breeches), bowBone, nockBone);
    bind(mesh.spar(nock, nose + vec3(0.1F, 0.035F, 0), {0.012F, 0.012F}, timber::ochre), boltBone);
}

mat4 pivotedAt(float height, const mat4& turn) {
    return glm::translate(vec3(0, height, 0)) * turn * glm::translate(vec3(0, -height, 0));
}

}  // namespace

Mesh buildArcher(bool isCoarse) {
    Mesh mesh;
    mesh.isCoarse = isCoarse;
    buildLegs(mesh);
    buildBody(mesh);
    buildArm(mesh, -1, {0.3F, shoulders - 0.22F, -0.17F}, nock + vec3(0.22F, -0.09F, -0.01F), bowBone);
    buildArm(mesh, 1, {0.1F, shoulders - 0.22F, 0.38F}, nock + vec3(-0.07F, -0.08F, 0.03F), nockBone);
    buildCrossbow(mesh);
    return mesh;
}

Skeleton poseArcher(const Frame& frame) {
    const float sinceShot =
        frame.volley.lastShotAt ? static_cast<float>(frame.clock.time - *frame.volley.lastShotAt) : 10;
    const float recoil = glm::smoothstep(0.0F, 0.04F, sinceShot) * glm::smoothstep(0.25F, 0.05F, sinceShot);
    const float lowered = glm::smoothstep(0.15F, 0.35F, sinceShot) * glm::smoothstep(0.85F, 0.6F, sinceShot);
    const float slack = glm::smoothstep(0.6F, 0.35F, sinceShot);
    const vec3 aim = frame.archerAim;
    constexpr vec3 sideways = {0, 0, 1};

    // His feet tilt with the deck, while his knees give and keep the rest of him upright.
    const mat4 facing = heading({}, {aim.x, 0, aim.z});
    const mat4 legs = mat4(frame.ship.matrix()) * glm::translate(vec3(plan::archerFeet)) * facing;
    const auto crouch = static_cast<float>(std::min(0.5 * std::hypot(frame.ship.pitch, frame.ship.roll), 0.14));
    const mat4 upright = glm::translate(vec3(legs[3]) - vec3(0, crouch, 0)) * facing;
    const float pitch = std::asin(glm::clamp(aim.y, -1.0F, 1.0F));
    const mat4 torso =
        upright * pivotedAt(hips, glm::rotate(0.35F * pitch - 0.08F + 0.14F * recoil - 0.2F * lowered, sideways));
    const mat4 bow =
        torso * pivotedAt(shoulders, glm::rotate(0.65F * pitch + 0.08F + 0.2F * recoil - 0.6F * lowered, sideways)) *
        glm::translate(vec3(-0.08F * recoil, 0, 0));
    const mat4 loaded = glm::translate(nock) * glm::scale(vec3(sinceShot > 0.6F ? 1 : 1e-3F)) * glm::translate(-nock);

    Skeleton skeleton;
    for (const mat4& bone : {legs, torso, bow, bow * glm::translate(vec3(draw * slack, 0, 0)), bow * loaded})
        skeleton.push(bone);
    return skeleton;
}

Mesh buildBolt() {
    Mesh mesh;
    mesh.spar({-0.4F, 0, 0}, {0.3F, 0, 0}, {0.018F, 0.018F}, timber::ochre);
    mesh.spar({0.3F, 0, 0}, {0.45F, 0, 0}, {0.04F, 0}, steel);
    for (const float side : bothSides) mesh.fin({-0.2F, 0, 0}, {-0.38F, 0, 0}, {-0.42F, 0.08F * side, 0}, breeches);
    return mesh;
}

}  // namespace storm
