#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>

#include "scene/assets/figures/sailor.h"
#include "scene/assets/mesh.h"

namespace storm {
namespace {

using glm::smoothstep;
using glm::vec2;
using glm::vec3;

constexpr vec3 middleOfHead = {0.03F, 0.135F, 0};
constexpr Material weatheredSkin = {{0.27F, 0.16F, 0.11F}, Pattern::Hide, 0.45F};

/// A Gaussian bump or patch of colour, mirrored on both sides of the face. Its position is sideways and up, in metres.
struct Feature {
    vec2 position;
    vec2 radii;

    [[nodiscard]] float at(vec3 point) const {
        const vec2 offset = (vec2(std::abs(point.z), point.y) - position) / radii;
        return std::exp(-dot(offset, offset)) * smoothstep(0.0F, 0.03F, point.x);
    }
};

constexpr Feature noseTip = {{0, -0.03F}, {0.015F, 0.013F}};
constexpr Feature noseBridge = {{0, -0.006F}, {0.009F, 0.024F}};
constexpr Feature browRidge = {{0.028F, 0.022F}, {0.03F, 0.009F}};
constexpr Feature eyeSocket = {{0.031F, 0.003F}, {0.018F, 0.012F}};
constexpr Feature eyeSlit = {{0.031F, 0.004F}, {0.011F, 0.004F}};
constexpr Feature cheekbone = {{0.05F, -0.018F}, {0.018F, 0.014F}};
constexpr Feature lips = {{0, -0.066F}, {0.02F, 0.005F}};

/// A bare skull and jaw. The mesh is denser toward the face.
vec3 skullAt(float u, float v) {
    const float around = halfTurn * (2 * v - 1) * (0.35F + 0.65F * (2 * v - 1) * (2 * v - 1));
    const float rise = -std::cos(halfTurn * u) * (1 - 0.3F * std::sin(halfTurn * u));
    const float ring = std::sqrt(std::max(1 - std::pow(std::abs(rise), 2.6F), 0.0F));
    const float jaw = smoothstep(-0.1F, -1.0F, rise);
    return {0.098F * ring * (1 - 0.2F * jaw) * std::cos(around) + 0.035F * jaw, 0.116F * rise,
            0.075F * ring * (1 - 0.15F * jaw) * std::sin(around)};
}

/// How much beard or hair grows there.
float hairAt(vec3 point) {
    const float beardLine = -0.043F + 1.3F * std::max(std::abs(point.z) - 0.05F, 0.0F);
    return std::max(smoothstep(0.008F, -0.008F, point.y - beardLine) * (1 - lips.at(point)),
                    smoothstep(0.01F, -0.012F, point.x - std::max(point.y, 0.0F)));
}

float hairStrandsAt(vec3 point) {
    return std::sin(420 * point.z + 3 * std::sin(70 * point.y)) * std::sin(190 * point.x);
}

void buildFace(Mesh& mesh, vec3 hair) {
    const auto face = [](float u, float v) {
        const vec3 point = skullAt(u, v);
        const float forward = 0.021F * noseTip.at(point) + 0.013F * noseBridge.at(point) +
                              0.006F * browRidge.at(point) - 0.011F * eyeSocket.at(point) +
                              0.006F * cheekbone.at(point);
        return middleOfHead + point * (1 + hairAt(point) * (0.11F + 0.012F * hairStrandsAt(point))) +
               vec3(forward, 0, 0);
    };
    for (Vertex& vertex :
         mesh.shell(face, {1, 0, 0}, mesh.isCoarse ? glm::ivec2(12, 16) : glm::ivec2(44, 52), weatheredSkin)) {
        const vec3 point = skullAt(vertex.uv.x, vertex.uv.y);
        const float hairy = std::max(hairAt(point), 0.9F * browRidge.at(point - vec3(0, -0.003F, 0)));
        vertex.color *= mix(vec3(1), vec3(1.1F, 0.85F, 0.8F), cheekbone.at(point) + noseTip.at(point));
        vertex.color *=
            (1 - 0.6F * eyeSocket.at(point)) * (1 - 0.85F * eyeSlit.at(point)) * (1 - 0.5F * lips.at(point));
        vertex.color = mix(vertex.color, hair * (1 + 0.2F * hairStrandsAt(point)), hairy);
        vertex.material.y *= 1 - 0.7F * hairy;
    }
    for (const float side : bothSides)
        mesh.ellipsoid(middleOfHead + vec3(0.002F, -0.008F, 0.077F * side), {0.014F, 0.027F, 0.009F}, weatheredSkin);
    mesh.lathe({}, {{0.062F, -0.03F}, {0.054F, 0.04F}, {0.056F, 0.1F}}, 10,
               {0.6F * weatheredSkin.color, Pattern::Hide});
}

/// A dented hat. `tail` is how much longer its brim is at the back.
void buildHat(Mesh& mesh, const Material& felt, float tail) {
    const Profile radius = profile({0.0F, 0.06F, 0.086F, 0.093F, 0.097F});
    const Profile height = profile({0.135F, 0.136F, 0.115F, 0.08F, 0.04F});
    const auto crown = [&](float u, float v) {
        const float dents = 1 + 0.06F * std::sin(halfTurn * u) * std::sin(3 * fullTurn * v + 4 * u);
        const vec2 around = radius(u) * dents * vec2(1.16F * std::cos(fullTurn * v), 0.94F * std::sin(fullTurn * v));
        return middleOfHead + vec3(around.x - 0.004F, height(u) + 0.1F * around.x, around.y);
    };
    mesh.sheet(crown, {8, 20}, felt);
    const auto brim = [&](float u, float v) {
        const float ahead = std::cos(fullTurn * v);
        const float sag = 0.022F + 0.6F * tail * (1 - ahead) + 0.012F * std::sin(3 * fullTurn * v + 1) +
                          0.016F * std::cos(2 * fullTurn * v);
        return crown(1, v) + vec3(ahead, 0, std::sin(fullTurn * v)) * (u * (0.07F - tail * ahead)) -
               vec3(0, sag * u * u, 0);
    };
    mesh.sheet(brim, {3, 28}, felt);
}

}  // namespace

void buildSailorHead(Mesh& mesh, CrewRole role) {
    const bool isHelmsman = role == CrewRole::Helmsman;
    buildFace(mesh, isHelmsman ? vec3(0.1F, 0.08F, 0.062F) : vec3(0.05F, 0.033F, 0.022F));
    buildHat(mesh, {isHelmsman ? vec3(0.075F, 0.062F, 0.04F) : vec3(0.045F, 0.038F, 0.032F), Pattern::Cloth, 0.5F},
             isHelmsman ? 0.03F : 0);
}

}  // namespace storm
