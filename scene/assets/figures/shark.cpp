#include <cmath>
#include <glm/gtx/transform.hpp>

#include "scene/assets/figures/figures.h"
#include "scene/assets/mesh.h"
#include "scene/sim/creatures.h"

namespace storm {
namespace {

using glm::vec3;

constexpr float snoutX = 2.3F;
constexpr float tailX = -2.3F;
constexpr int boneCount = 7;
constexpr float jointSpacing = 0.7F;
/// The body is stiff ahead of here.
constexpr float firstJoint = 0.9F;

constexpr Material sharkSkin = {{0.05F, 0.056F, 0.062F}, Pattern::Hide, 0.8F};
constexpr Material dark = {{0.006F, 0.005F, 0.006F}, Pattern::Plain, 0.9F};
constexpr vec3 underside = {0.34F, 0.33F, 0.3F};

/// A point on the body. u runs from snout to tail, and v runs around the body, starting on the back.
vec3 bodyPoint(float u, float v) {
    static const Profile radiusProfile = profile({0, 0.2F, 0.39F, 0.53F, 0.6F, 0.56F, 0.44F, 0.29F, 0.15F, 0.1F});
    const float radius = radiusProfile(u);
    const float x = glm::mix(snoutX, tailX, u * (0.45F + u * (1.1F - 0.55F * u)));
    const float upturned = 0.1F * glm::smoothstep(0.35F, 0.0F, u);
    return {x, upturned + radius * std::cos(fullTurn * v), 0.88F * radius * std::sin(fullTurn * v)};
}

/// The grey back meets the white belly in a ragged line, which climbs behind the fins.
vec3 colorAt(float u, float v) {
    const float upward = std::cos(fullTurn * v);
    const float line = -0.5F + 0.16F * std::sin(13 * u - 0.5F) + 0.07F * std::sin(71 * u) * std::sin(43 * u + 60 * v);
    return mix(sharkSkin.color * (1.15F - 0.55F * upward), underside, glm::smoothstep(0.06F, -0.06F, upward - line));
}

/// The mouth is half open, and shows its gums.
void buildMouth(Mesh& mesh) {
    const auto mouth = [](float u, float v) {
        const float arch = std::sin(halfTurn * v);
        return bodyPoint(0.285F - arch * (0.125F - 0.085F * u), 0.3F + 0.4F * v) * vec3(1, 1.03F, 1.03F);
    };
    mesh.sheet(mouth, {2, 12}, {{0.025F, 0.007F, 0.008F}, Pattern::Plain, 0.2F});
    for (const float lip : {0.0F, 1.0F}) {
        mesh.rail([&](float v) { return mouth(lip, v); }, 0.02F, 12, {{0.25F, 0.12F, 0.11F}, Pattern::Plain, 0.8F});
        for (int tooth = 1; !mesh.isCoarse && tooth < 14; ++tooth) {
            const float v = spread(tooth, 15);
            mesh.spar(mouth(lip, v), mouth(0.33F + 0.34F * lip, v) * vec3(1, 1.05F, 1.05F), {0.024F, 0},
                      {underside, Pattern::Plain});
        }
    }
}

}  // namespace

Mesh buildShark(bool isCoarse) {
    Mesh mesh;
    mesh.isCoarse = isCoarse;
    for (Vertex& vertex :
         mesh.shell(bodyPoint, {0, -1, 0}, isCoarse ? glm::ivec2(32, 32) : glm::ivec2(56, 36), sharkSkin, {2, 1}))
        vertex.color = colorAt(vertex.uv.x / 2, vertex.uv.y);
    mesh.fin({0.65F, 0.5F, 0}, {-0.45F, 0.46F, 0}, {-0.5F, 1.55F, 0}, sharkSkin);
    mesh.fin({-1.4F, 0.2F, 0}, {-1.68F, 0.15F, 0}, {-1.78F, 0.46F, 0}, sharkSkin);
    mesh.fin({-1.45F, -0.18F, 0}, {-1.7F, -0.14F, 0}, {-1.8F, -0.42F, 0}, sharkSkin);
    mesh.fin({-2.05F, 0, 0}, {-2.62F, -0.03F, 0}, {-3.15F, 1.15F, 0}, sharkSkin);
    mesh.fin({-2.1F, 0, 0}, {-2.62F, 0.03F, 0}, {-2.9F, -0.8F, 0}, sharkSkin);
    for (const float side : bothSides) {
        mesh.fin({1.0F, -0.25F, 0.4F * side}, {0.3F, -0.3F, 0.42F * side}, {-0.1F, -0.75F, 1.5F * side}, sharkSkin);
        mesh.fin({-0.7F, -0.33F, 0.17F * side}, {-1.05F, -0.28F, 0.14F * side}, {-1.2F, -0.56F, 0.42F * side},
                 sharkSkin);
        mesh.ellipsoid(bodyPoint(0.17F, 0.21F * side), vec3(0.042F), dark);
        for (int gill = 0; gill < 4; ++gill) {
            const float u = 0.33F + 0.06F * spread(gill, 4);
            mesh.rail([&](float v) { return bodyPoint(u, side * (0.18F + 0.13F * v)); }, 0.011F, 3, dark);
        }
    }
    buildMouth(mesh);
    for (Vertex& vertex : mesh.vertices) {
        vertex.bone =
            glm::clamp((firstJoint - vertex.position.x) / jointSpacing, 0.0F, static_cast<float>(boneCount - 1));
    }
    return mesh;
}

Skeleton poseShark(const Shark& shark) {
    glm::mat4 bone =
        heading(shark.position, shark.velocity) * glm::rotate(static_cast<float>(shark.bank), vec3(1, 0, 0));
    // Out of the water it thrashes, and arches along its arc.
    const double airborne = glm::smoothstep(-0.6, 0.8, shark.clearance);
    Skeleton skeleton;
    for (int i = 0; i < boneCount; ++i) {
        // The tail's beat is a wave that grows as it travels toward the tail.
        const float aft = spread(i, boneCount);
        const auto bend = static_cast<float>(
            (0.09 + 0.34 * aft) * (1 + 0.5 * airborne) * std::sin(shark.stroke - 2.4 * aft) + 0.25 * shark.flinch);
        const auto arch = static_cast<float>(0.15 * airborne);
        const vec3 joint = {firstJoint - jointSpacing * static_cast<float>(i), 0, 0};
        bone = bone * glm::translate(joint) * glm::rotate(bend, vec3(0, 1, 0)) * glm::rotate(arch, vec3(0, 0, 1)) *
               glm::translate(-joint);
        skeleton.push(bone);
    }
    return skeleton;
}

}  // namespace storm
