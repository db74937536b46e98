#include "scene/assets/figures/sailor.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/gtx/transform.hpp>
#include <vector>

#include "scene/assets/mesh.h"

namespace storm {
namespace {

using glm::mat4;
using glm::smoothstep;
using glm::vec3;

// Each part is modelled with its joint at the origin. The coat blends the pelvis and the chest. Each limb has three
// bones, in order from the body outward.
constexpr float pelvisBone = 0;
constexpr float chestBone = 1;
constexpr float headBone = 2;
constexpr float firstLimbBone = 3;

constexpr float thigh = 0.45F;
constexpr float shin = 0.42F;
constexpr float upperArm = 0.31F;
constexpr float forearm = 0.33F;
constexpr float backLength = neckHeight - hipHeight;

constexpr Material trousers = {{0.15F, 0.13F, 0.1F}, Pattern::Cloth, 0.15F};
constexpr Material leather = {{0.04F, 0.028F, 0.02F}, Pattern::Hide, 0.6F};
constexpr Material glove = {{0.06F, 0.042F, 0.03F}, Pattern::Cloth, 0.25F};
constexpr vec3 shirt = {0.25F, 0.23F, 0.19F};

/// From -1 in a crease to 1 on a fold. Loose cloth bunches in slanting folds, which run into each other.
float foldsAt(float along, float around) {
    const float angle = fullTurn * around;
    return 2 * std::abs(std::sin(along + 1.3F * std::sin(angle + 0.4F * along) + 0.6F * std::sin(3 * angle - along))) -
           1;
}

/// A part of a limb along +x, with rounded ends. It creases most toward its joints.
void buildLimbPart(Mesh& mesh, float length, const std::vector<float>& radii, const Material& material, float bone) {
    const Profile radius = profile(radii);
    const auto creases = [&](float u, float v) {
        return foldsAt(11 * u + bone, v) * (0.4F + 0.8F * std::abs(2 * u - 1));
    };
    const auto shape = [&](float u, float v) {
        const float ring =
            radius(u) * (1 + 0.09F * creases(u, v)) * std::sqrt(std::max(1 - std::pow(2 * u - 1, 10.0F), 0.0F));
        return vec3(glm::mix(-0.06F, length + 0.05F, u), ring * std::cos(fullTurn * v), ring * std::sin(fullTurn * v));
    };
    const auto part = mesh.shell(shape, {0, -1, 0}, mesh.isCoarse ? glm::ivec2(6, 8) : glm::ivec2(30, 16), material);
    for (Vertex& vertex : part) vertex.color *= 1 + 0.28F * creases(vertex.uv.x, vertex.uv.y);
    bindToBone(part, bone);
}

/// A hand that is closed around something above its palm.
void buildHand(Mesh& mesh, float side, float bone) {
    const std::size_t first = mesh.vertices.size();
    for (Vertex& vertex : mesh.tube(spline({{-0.12F, 0, 0}, {-0.05F, -0.008F, 0}, {0.015F, -0.014F, 0}}),
                                    profile({0.03F, 0.027F, 0.037F, 0.042F, 0.03F}), {8, 10}, glove))
        vertex.position.y = -0.008F + 0.6F * (vertex.position.y + 0.008F);
    for (int finger = 0; !mesh.isCoarse && finger < 4; ++finger) {
        const float z = 0.06F * spread(finger, 4) - 0.03F;
        const float reach = 0.05F - 0.4F * std::abs(z);
        mesh.tube(spline({{-0.01F, -0.014F, z},
                          {reach - 0.015F, -0.014F, z},
                          {reach + 0.012F, 0.018F, z},
                          {reach - 0.006F, 0.045F, z}}),
                  profile({0.011F, 0.0125F, 0.0095F, 0.0105F, 0.0092F, 0.0092F, 0.0088F, 0.003F}), {12, 6}, glove);
    }
    mesh.tube(
        spline({{-0.075F, -0.008F, 0.002F * side}, {-0.035F, 0.004F, 0.03F * side}, {0.0F, 0.036F, 0.028F * side}}),
        profile({0.018F, 0.022F, 0.013F, 0.0125F, 0.012F, 0.0112F, 0.004F}), {10, 6}, glove);
    // Scale the texture so that it is not stretched along the fingers.
    for (Vertex& vertex : mesh.verticesFrom(first)) vertex.uv *= glm::vec2(5, 0.35F);
    bindToBone(mesh.verticesFrom(first), bone);
}

void buildLimbs(Mesh& mesh, const Material& coat) {
    for (std::size_t i = 0; i < 2; ++i) {
        const float leg = firstLimbBone + 6 * static_cast<float>(i);
        buildLimbPart(mesh, thigh, {0.1F, 0.102F, 0.095F, 0.088F, 0.074F}, trousers, leg);
        buildLimbPart(mesh, shin, {0.07F, 0.074F, 0.058F, 0.046F, 0.046F}, leather, leg + 1);
        bindToBone(mesh.ellipsoid({0.06F, -0.045F, 0}, {0.145F, 0.048F, 0.052F}, leather), leg + 2);

        const float arm = leg + 3;
        buildLimbPart(mesh, upperArm, {0.06F, 0.064F, 0.057F, 0.052F}, coat, arm);
        buildLimbPart(mesh, forearm - 0.14F, {0.053F, 0.053F, 0.044F, 0.046F}, coat, arm + 1);
        buildHand(mesh, bothSides[i], arm + 2);
    }
}

/// `hem` is the height of the coat's lower edge above the hips.
void buildCoat(Mesh& mesh, const Material& coat, float hem) {
    // From the hem to the collar.
    const Profile height = profile({hem, hem / 2, 0.03F, 0.16F, 0.3F, 0.43F, 0.51F, 0.56F, 0.59F});
    const Profile width =
        profile({0.215F - 0.3F * hem, 0.21F - 0.15F * hem, 0.19F, 0.175F, 0.19F, 0.21F, 0.19F, 0.09F, 0.07F});
    const Profile depth =
        profile({0.145F - 0.3F * hem, 0.14F - 0.15F * hem, 0.13F, 0.13F, 0.142F, 0.135F, 0.1F, 0.075F, 0.07F});
    const auto folds = [](float u, float v) {
        const float hanging = smoothstep(0.45F, 0.1F, u);
        return 1.6F * hanging * foldsAt(6 * fullTurn * v + 2 * u, 0.3F * u) +
               (1 - hanging) * foldsAt(15 * u, v) * smoothstep(0.85F, 0.6F, u);
    };
    const auto coatSurface = [&](float u, float v) {
        const float full = 1 + 0.05F * folds(u, v);
        return vec3(depth(u) * full * std::cos(fullTurn * v), height(u) + 0.012F * folds(0, v) * (1 - u),
                    width(u) * full * std::sin(fullTurn * v));
    };
    const std::size_t first = mesh.vertices.size();
    for (Vertex& vertex :
         mesh.sheet(coatSurface, mesh.isCoarse ? glm::ivec2(12, 14) : glm::ivec2(44, 64), coat, {1, 2})) {
        const float u = vertex.uv.x;
        const float v = vertex.uv.y / 2;
        vertex.flutter = 0.025F * smoothstep(0.25F, 0.0F, u);
        // The coat is open at the front, and shows the shirt.
        const float gap = std::min(v, 1 - v) - 0.012F - 0.08F * smoothstep(0.45F, 0.9F, u);
        vertex.color = mix(shirt, vertex.color, u < 0.35F ? 1 : smoothstep(-0.012F, 0.0F, gap)) *
                       (1 + 0.22F * folds(u, v)) * (0.35F + 0.65F * smoothstep(0.0F, 0.02F, std::abs(gap)));
    }
    mesh.ellipsoid({0, -0.02F, 0}, {0.115F, 0.14F, 0.165F}, trousers);
    const auto strap = [&](float middle, float slant, float breadth) {
        mesh.sheet(
            [&](float u, float v) {
                return coatSurface(middle + slant * std::sin(fullTurn * v) + breadth * u, v) * vec3(1.07F, 1, 1.06F);
            },
            {1, mesh.isCoarse ? 12 : 48}, leather);
    };
    strap(0.28F, 0.02F, 0.055F);
    strap(0.52F, 0.22F, 0.045F);
    // A pouch on the hip, and a raised collar.
    mesh.ellipsoid(coatSurface(0.24F, 0.82F) * vec3(1.15F, 1, 1.12F), {0.07F, 0.085F, 0.04F}, leather);
    mesh.sheet(
        [&](float u, float v) {
            return coatSurface(0.86F, 0.12F + 0.76F * v) * vec3(1 + 0.2F * u, 1, 1 + 0.12F * u) + vec3(0, 0.06F * u, 0);
        },
        {2, 12}, coat);
    for (Vertex& vertex : mesh.verticesFrom(first))
        vertex.bone = glm::mix(pelvisBone, 0.999F * chestBone, smoothstep(0.0F, 0.4F, vertex.position.y));
}

/// Two-bone inverse kinematics. Appends the bones from `root` toward `end`, with the joint between them bent toward
/// `bend`, and returns the transform at their end.
mat4 solveLimb(Skeleton& skeleton, vec3 root, vec3 end, glm::vec2 lengths, vec3 bend) {
    const float span = glm::clamp(distance(root, end), 0.1F, 0.995F * (lengths.x + lengths.y));
    const vec3 direction = normalize(end - root);
    const float along = (span * span + lengths.x * lengths.x - lengths.y * lengths.y) / (2 * span);
    const vec3 joint = root + direction * along +
                       normalize(bend - direction * dot(bend, direction)) *
                           std::sqrt(std::max(lengths.x * lengths.x - along * along, 0.0F));
    skeleton.push(heading(root, joint - root));
    skeleton.push(heading(joint, root + direction * span - joint));
    return heading(root + direction * span, root + direction * span - joint);
}

}  // namespace

Mesh buildSailor(CrewRole role, bool isCoarse) {
    constexpr Material jacket = {{0.062F, 0.068F, 0.074F}, Pattern::Cloth, 0.25F};
    constexpr Material oilskin = {{0.036F, 0.04F, 0.036F}, Pattern::Cloth, 0.8F};
    Mesh mesh;
    mesh.isCoarse = isCoarse;
    buildSailorHead(mesh, role);
    bindToBone(mesh.verticesFrom(0), headBone);
    const bool isHelmsman = role == CrewRole::Helmsman;
    buildCoat(mesh, isHelmsman ? oilskin : jacket, isHelmsman ? -0.15F : -0.08F);
    buildLimbs(mesh, isHelmsman ? oilskin : jacket);
    return mesh;
}

Skeleton poseSailor(const Stance& stance, bool onlyArms) {
    const mat4 shrunk = glm::scale(vec3(onlyArms ? 1e-4F : 1));
    const vec3 forward = stance.pelvis[0];
    Skeleton skeleton;
    skeleton.push(stance.pelvis * shrunk);
    skeleton.push(onlyArms ? skeleton[0] : stance.chest * glm::translate(vec3(0, -backLength, 0)));
    skeleton.push(heading(stance.chest[3], stance.gaze) * glm::rotate(stance.tilt, vec3(1, 0, -0.1F)) * shrunk);
    for (std::size_t i = 0; i < 2; ++i) {
        const float side = bothSides[i];
        const vec3 outward = vec3(stance.pelvis[2]) * side;
        const vec3 ankle = stance.feet[i] + vec3(0, 0.08F, 0);
        solveLimb(skeleton, stance.pelvis * glm::vec4(0, 0, 0.09F * side, 1), ankle, {thigh, shin},
                  forward + 0.35F * outward);
        skeleton.push(heading(ankle, (forward + 0.4F * outward) * vec3(1, 0, 1)));
        const mat4 hand = solveLimb(skeleton, stance.chest * glm::vec4(0, -0.115F, 0.175F * side, 1), stance.hands[i],
                                    {upperArm, forearm}, (0.8F + 0.5F * side) * outward - vec3(0, 1, 0));
        skeleton.push(hand);
    }
    return skeleton;
}

}  // namespace storm
