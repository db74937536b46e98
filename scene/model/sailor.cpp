#include "scene/model/sailor.h"

#include <glm/gtx/transform.hpp>

namespace storm {
namespace {

using glm::mat4;
using glm::vec3;

// Each part is modelled about its own joint. Pelvis and chest blend, and each limb has three bones from its root on.
constexpr float pelvisBone = 0;
constexpr float chestBone = 1;
constexpr float headBone = 2;
constexpr float firstLimbBone = 3;

constexpr float thigh = 0.45F;
constexpr float shin = 0.42F;
constexpr float upperArm = 0.31F;
constexpr float forearm = 0.33F;
constexpr float backLength = neckHeight - hipHeight;

constexpr Material duck = {{0.13F, 0.115F, 0.095F}, Pattern::Plain, 0.15F};
constexpr Material leather = {{0.028F, 0.02F, 0.015F}, Pattern::Plain, 0.6F};
constexpr Material flesh = {{0.36F, 0.21F, 0.145F}, Pattern::Plain, 0.35F};
constexpr Material stubble = {{0.17F, 0.105F, 0.075F}, Pattern::Plain, 0.15F};
constexpr Material hair = {{0.06F, 0.04F, 0.027F}, Pattern::Plain, 0.2F};

/// A part of a limb along +x, with rounded ends and the creases of loose cloth.
void buildLimbPart(Mesh& mesh, float length, const std::vector<float>& radii, const Material& material, float bone) {
    const Profile radius = profile(radii);
    const auto shape = [&](float u, float v) {
        const float creases = 1 + 0.06F * std::sin(23 * u + 2 * std::sin(2 * fullTurn * v));
        const float ring = radius(u) * creases * std::sqrt(std::max(1 - std::pow(2 * u - 1, 10.0F), 0.0F));
        return vec3(glm::mix(-0.05F, length + 0.04F, u), ring * std::cos(fullTurn * v), ring * std::sin(fullTurn * v));
    };
    bind(mesh.shell(shape, {0, -1, 0}, mesh.isCoarse ? glm::ivec2(6, 8) : glm::ivec2(14, 10), material), bone);
}

void buildLimbs(Mesh& mesh, const Material& coat) {
    for (int side = 0; side < 2; ++side) {
        const float leg = firstLimbBone + 6 * static_cast<float>(side);
        buildLimbPart(mesh, thigh, {0.095F, 0.092F, 0.075F, 0.066F}, duck, leg);
        buildLimbPart(mesh, shin, {0.07F, 0.064F, 0.048F, 0.044F}, leather, leg + 1);
        bind(mesh.ellipsoid({0.065F, -0.045F, 0}, {0.15F, 0.055F, 0.055F}, leather), leg + 2);

        const float arm = leg + 3;
        buildLimbPart(mesh, upperArm, {0.062F, 0.06F, 0.052F, 0.05F}, coat, arm);
        buildLimbPart(mesh, forearm - 0.11F, {0.05F, 0.048F, 0.042F, 0.046F}, coat, arm + 1);
        const std::size_t hand = mesh.vertices.size();
        mesh.tube(spline({{-0.1F, 0, 0}, {0.02F, -0.005F, 0}}), profile({0.026F, 0.028F, 0.039F, 0.02F}), {4, 8},
                  flesh);
        for (int finger = 0; !mesh.isCoarse && finger < 4; ++finger) {
            const float z = 0.056F * spread(finger, 4) - 0.028F;
            mesh.tube(spline({{0, -0.012F, z}, {0.04F, 0, z}, {0.045F, 0.03F, z}, {0.02F, 0.045F, z}}),
                      profile({0.012F, 0.0105F, 0.009F, 0.004F}), {6, 5}, flesh);
        }
        bind(mesh.since(hand), arm + 2);
    }
}

void buildCoat(Mesh& mesh, const Material& coat) {
    // From the hem to the collar.
    const Profile height = profile({-0.26F, -0.11F, 0.04F, 0.16F, 0.3F, 0.43F, 0.52F, 0.57F, 0.6F});
    const Profile width = profile({0.3F, 0.26F, 0.2F, 0.17F, 0.185F, 0.215F, 0.185F, 0.085F, 0.07F});
    const Profile depth = profile({0.25F, 0.2F, 0.15F, 0.125F, 0.14F, 0.14F, 0.1F, 0.075F, 0.075F});
    const auto cut = [&](float u, float v) {
        const float folds = 1 + 0.035F * std::sin(31 * u + 3 * std::sin(3 * fullTurn * v)) +
                            (0.03F + 0.08F * glm::smoothstep(0.35F, 0.0F, u)) * std::sin(9 * fullTurn * v + 5 * u);
        return vec3(depth(u) * folds * std::cos(fullTurn * v), height(u), width(u) * folds * std::sin(fullTurn * v));
    };
    const std::size_t first = mesh.vertices.size();
    for (Vertex& vertex : mesh.sheet(cut, mesh.isCoarse ? glm::ivec2(12, 14) : glm::ivec2(26, 36), coat))
        vertex.flutter = 0.03F * glm::smoothstep(0.25F, 0.0F, vertex.uv.x);
    mesh.sheet([&](float u, float v) { return cut(0.3F + 0.06F * u, v) * vec3(1.06F, 1, 1.06F); }, {1, 14}, leather);
    // A turned-up collar, and a strap across the chest.
    mesh.sheet(
        [&](float u, float v) {
            return cut(0.86F, 0.06F + 0.88F * v) * vec3(1 + 0.25F * u, 1, 1 + 0.2F * u) + vec3(0, 0.085F * u, 0);
        },
        {2, 12}, coat);
    mesh.sheet(
        [&](float u, float v) {
            return cut(0.55F + 0.2F * std::sin(fullTurn * v) + 0.05F * u, v) * vec3(1.07F, 1, 1.05F);
        },
        {1, 20}, leather);
    for (const float u : {0.43F, 0.52F, 0.61F})
        mesh.ellipsoid(cut(u, 0), vec3(0.012F), {{0.3F, 0.24F, 0.12F}, Pattern::Plain, 1});
    for (Vertex& vertex : mesh.since(first))
        vertex.bone = glm::mix(pelvisBone, 0.999F * chestBone, glm::smoothstep(0.0F, 0.4F, vertex.position.y));
}

void buildFace(Mesh& mesh, bool wearsHat) {
    const std::size_t first = mesh.vertices.size();
    const vec3 middle = {0.03F, 0.145F, 0};
    mesh.spar({0, 0, 0}, {0.01F, 0.11F, 0}, {0.061F, 0.052F}, flesh);
    mesh.ellipsoid(middle, {0.098F, 0.115F, 0.078F}, flesh);
    mesh.ellipsoid(middle + vec3(0.094F, -0.012F, 0), {0.02F, 0.028F, 0.014F}, flesh);
    mesh.ellipsoid(middle + vec3(0.03F, -0.06F, 0), {0.066F, 0.066F, 0.06F}, stubble);
    mesh.ellipsoid(middle + vec3(-0.035F, -0.005F, 0), {0.082F, 0.105F, 0.083F}, hair);
    for (const float side : bothSides) {
        mesh.ellipsoid(middle + vec3(0.083F, 0.014F, 0.031F * side), {0.008F, 0.008F, 0.011F}, leather);
        mesh.ellipsoid(middle + vec3(0.084F, 0.034F, 0.033F * side), {0.013F, 0.006F, 0.021F}, hair);
        mesh.ellipsoid(middle + vec3(0.005F, -0.005F, 0.078F * side), {0.016F, 0.026F, 0.01F}, flesh);
    }
    constexpr Material wool = {{0.12F, 0.035F, 0.025F}, Pattern::Grain, 0.1F};
    mesh.ellipsoid(middle + vec3(-0.01F, 0.07F, 0), {0.106F, 0.068F, 0.09F}, wearsHat ? leather : wool);
    const auto brim = [&](float u, float v) {
        // Longer behind, where it sheds the rain down his back.
        const float reach = 0.085F + u * (0.075F - 0.035F * std::cos(fullTurn * v));
        return middle + vec3(reach * std::cos(fullTurn * v) - 0.01F, 0.06F + u * 0.03F * (std::cos(fullTurn * v) - 1),
                             reach * std::sin(fullTurn * v));
    };
    if (wearsHat) mesh.sheet(brim, {2, 16}, leather);
    bind(mesh.since(first), headBone);
}

/// The two bones from `root` toward `end`, with the joint between them bent toward `bend`. Returns where they end.
mat4 reach(Skeleton& skeleton, vec3 root, vec3 end, glm::vec2 lengths, vec3 bend) {
    const float span = glm::clamp(distance(root, end), 0.1F, 0.995F * (lengths.x + lengths.y));
    const vec3 way = normalize(end - root);
    const float along = (span * span + lengths.x * lengths.x - lengths.y * lengths.y) / (2 * span);
    const vec3 joint =
        root + way * along +
        normalize(bend - way * dot(bend, way)) * std::sqrt(std::max(lengths.x * lengths.x - along * along, 0.0F));
    skeleton.push(heading(root, joint - root));
    skeleton.push(heading(joint, root + way * span - joint));
    return heading(root + way * span, root + way * span - joint);
}

}  // namespace

Mesh buildSailor(Rating rating, bool isCoarse) {
    constexpr Material jacket = {{0.04F, 0.05F, 0.065F}, Pattern::Plain, 0.3F};
    constexpr Material oilskin = {{0.17F, 0.12F, 0.05F}, Pattern::Plain, 0.9F};
    Mesh mesh;
    mesh.isCoarse = isCoarse;
    buildCoat(mesh, rating == Rating::Helmsman ? oilskin : jacket);
    buildLimbs(mesh, rating == Rating::Helmsman ? oilskin : jacket);
    buildFace(mesh, rating == Rating::Helmsman);
    return mesh;
}

Skeleton poseSailor(const Stance& stance, bool onlyArms) {
    const mat4 shrunk = glm::scale(vec3(onlyArms ? 1e-4F : 1));
    const vec3 forward = stance.pelvis[0];
    Skeleton skeleton;
    skeleton.push(stance.pelvis * shrunk);
    skeleton.push(onlyArms ? skeleton[0] : stance.chest * glm::translate(vec3(0, -backLength, 0)));
    skeleton.push(heading(stance.chest[3], stance.gaze) * shrunk);
    for (std::size_t i = 0; i < 2; ++i) {
        const float side = bothSides[i];
        const vec3 outward = vec3(stance.pelvis[2]) * side;
        const vec3 ankle = stance.feet[i] + vec3(0, 0.08F, 0);
        reach(skeleton, stance.pelvis * glm::vec4(0, 0, 0.09F * side, 1), ankle, {thigh, shin},
              forward + 0.35F * outward);
        skeleton.push(heading(ankle, (forward + 0.4F * outward) * vec3(1, 0, 1)));
        skeleton.push(reach(skeleton, stance.chest * glm::vec4(0, -0.115F, 0.175F * side, 1), stance.hands[i],
                            {upperArm, forearm}, 0.6F * outward - vec3(0, 1, 0)));
    }
    return skeleton;
}

}  // namespace storm
