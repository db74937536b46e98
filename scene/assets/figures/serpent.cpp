#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/gtx/spline.hpp>
#include <glm/gtx/transform.hpp>
#include <vector>

#include "scene/assets/figures/figures.h"
#include "scene/assets/mesh.h"
#include "scene/sim/creatures.h"

namespace storm {
namespace {

using glm::vec3;

// At rest the body lies along -x, and the head points along +x from the origin. Bone 0 is the jaw; bone 1 is the
// skull, and the spine follows it.
constexpr float jawBone = 0;
constexpr float skullBone = 1;
constexpr int bonesPerSegment = 3;
constexpr int spineBones = (Serpent::segmentCount - 1) * bonesPerSegment + 1;
constexpr float boneSpacing = 1.1F;
constexpr float bodyLength = (spineBones - 1) * boneSpacing;
constexpr float headScale = 1.2F;
constexpr vec3 hinge = {0.35F, -0.15F, 0};

constexpr Material scales = {{0.036F, 0.058F, 0.042F}, Pattern::Scales, 0.8F};
constexpr Material web = {{0.06F, 0.04F, 0.028F}, Pattern::Grain, 0.7F, 0.35F};
constexpr Material ivory = {{0.3F, 0.27F, 0.2F}, Pattern::Plain, 0.6F};
constexpr Material horn = {{0.06F, 0.055F, 0.045F}, Pattern::Grain, 0.6F};
constexpr Material eye = {{0.42F, 0.26F, 0.04F}, Pattern::Hide, 1, 0, -0.35F};
constexpr Material pupil = {{0.005F, 0.005F, 0.005F}, Pattern::Plain, 1};
constexpr vec3 belly = {0.085F, 0.085F, 0.06F};
constexpr vec3 mouthColor = {0.035F, 0.014F, 0.014F};

float bodyRadiusAt(float u) {
    static const Profile radius = profile({0.5F, 0.74F, 0.86F, 0.88F, 0.84F, 0.75F, 0.6F, 0.38F, 0.03F});
    return radius(u);
}

/// Rows of bony plates along each flank, as a sturgeon has. They break up the outline from every side.
void buildScutes(Mesh& mesh, const SurfaceFunction& skin) {
    constexpr int perRow = 22;
    constexpr Material bone = {{0.06F, 0.062F, 0.048F}, Pattern::Hide, 0.9F};
    for (const float v : {0.11F, 0.26F, 0.74F, 0.89F}) {
        for (int i = 0; i < perRow; ++i) {
            const float u =
                0.03F + 0.85F * spread(i, perRow) + 0.008F * std::sin(40 * v + 5.0F * static_cast<float>(i));
            const float size = bodyRadiusAt(u) * (1 + 0.3F * std::sin(97 * u + 9 * v));
            const vec3 root = skin(u, v);
            const vec3 outward = normalize(root * vec3(0, 1, 1));
            mesh.spar(root + size * (vec3(0.3F, 0, 0) - 0.15F * outward),
                      root + size * (0.22F * outward - vec3(0.5F, 0, 0)), {0.24F * size, 0}, bone);
        }
    }
}

void buildSerpentBody(Mesh& mesh) {
    const auto skin = [](float u, float v) {
        // Cords of muscle run down each side of the spine and of the throat, and fade into the body.
        const float cords = 1 - (0.04F + 0.09F * glm::smoothstep(0.3F, 0.05F, u)) * std::cos(4 * fullTurn * v);
        const float bulges = 1 + 0.09F * std::sin(61 * u + 2 * std::cos(fullTurn * v)) + 0.07F * std::sin(23 * u);
        const float radius = bodyRadiusAt(u) * cords * bulges;
        return vec3(-bodyLength * u, 1.2F * radius * std::cos(fullTurn * v), 0.86F * radius * std::sin(fullTurn * v));
    };
    for (Vertex& vertex : mesh.shell(skin, {0, -1, 0}, {54, 16}, scales, {9, 3})) {
        // Dark bands cross the back, and fade down the pale sides.
        const float upward = std::cos(fullTurn * vertex.uv.y / 3);
        const float saddle = glm::smoothstep(0.5F, -0.6F, std::sin(2.6F * vertex.position.x) - 0.9F * upward);
        vertex.color = mix(vertex.color * (1.35F - saddle), belly, glm::smoothstep(0.0F, -0.85F, upward));
    }

    // The crest is a membrane that sags between spines, which lean backward.
    constexpr int spines = 36;
    const auto crest = [](float u, float v) {
        const float scallop = 1 - 0.5F * std::abs(std::sin(halfTurn * spines * u));
        const float height = v * scallop * (0.2F + 0.35F * bodyRadiusAt(u) + 0.5F * glm::smoothstep(0.15F, 0.0F, u)) *
                             (1 + 0.4F * std::sin(131 * u) * std::sin(47 * u));
        return vec3(-bodyLength * u - 0.8F * height, 1.05F * bodyRadiusAt(u) + height, 0);
    };
    for (Vertex& vertex : mesh.sheet(crest, {spines * 3, 1}, web, {spines, 1})) {
        // It grows out of the skin, and is thinnest midway between two spines.
        const float thinness = vertex.uv.y * (0.55F + 0.9F * std::abs(std::sin(halfTurn * vertex.uv.x)));
        vertex.color = mix(0.3F * scales.color, web.color, thinness);
        vertex.uv = {vertex.uv.y / 4, vertex.uv.x / 2};
    }
    for (int i = 0; i < spines; ++i)
        mesh.spar(crest(spread(i, spines + 1), 0), crest(spread(i, spines + 1), 1.45F), {0.04F, 0.005F}, horn);
    buildScutes(mesh, skin);
    for (Vertex& vertex : mesh.vertices) {
        vertex.bone =
            skullBone + glm::clamp(-vertex.position.x / boneSpacing, 0.0F, static_cast<float>(spineBones - 1));
    }
}

/// A Gaussian bump on the head, or a hollow if its height is negative. It is mirrored on both sides.
struct Bump {
    /// u runs from the neck to the snout. v runs from the midline at 0 to the lip at 0.25.
    glm::vec2 uv;
    glm::vec2 radii;
    float height;
};

/// The upper half of the head if `sign` is 1, and the lower half if it is -1. It is bumpy outside, flat inside, and
/// lined with teeth.
SurfaceFunction buildJaw(Mesh& mesh, float sign, float length, const Profile& depth, const std::vector<Bump>& bumps) {
    const Profile width = profile({0.42F, 0.6F, 0.58F, 0.42F, 0.31F, 0.29F, 0.02F});
    const auto relief = [bumps](float u, float v) {
        float sum = 0;
        for (const Bump& bump : bumps) {
            const glm::vec2 offset = (glm::vec2(u, std::min(v, 1 - v)) - bump.uv) / bump.radii;
            sum += bump.height * std::exp(-dot(offset, offset));
        }
        return sum;
    };
    SurfaceFunction shape = [=](float u, float v) {
        const float rise = std::cos(fullTurn * v);
        const float x = glm::mix(-0.45F, length, std::sin(u * 1.3F) / 0.9636F);
        // The line of the mouth dips under the cheek, and again at the fangs.
        const float lip = 0.05F * std::sin(11 * u) * glm::smoothstep(0.2F, 0.4F, u);
        const float swell = 1 + relief(u, v);
        return vec3(x, hinge.y + lip + sign * depth(u) * (rise > 0 ? std::pow(rise, 0.75F) * swell : 0.08F * rise),
                    -sign * width(u) * swell * std::sin(fullTurn * v));
    };
    for (Vertex& vertex : mesh.sheet(shape, mesh.isCoarse ? glm::ivec2(20, 20) : glm::ivec2(44, 48), scales, {3, 4})) {
        const glm::vec2 uv = vertex.uv / glm::vec2(3, 4);
        const float rise = std::cos(fullTurn * uv.y);
        vertex.color = rise < -0.1F ? mouthColor
                                    : mix(vertex.color, belly,
                                          sign < 0 ? 0.8F * rise * rise : 0.5F * glm::smoothstep(0.3F, 0.0F, rise));
        vertex.color *= std::max(1 + 3 * relief(uv.x, uv.y), 0.15F);
    }
    for (const float side : {0.25F, 0.75F}) {
        for (int tooth = 0; tooth < 12; ++tooth) {
            const float along = spread(tooth, 12);
            const vec3 root = shape(glm::mix(0.33F, 0.9F, along) + 0.012F * sign, side) * vec3(1, 1, 0.88F);
            const float size =
                tooth == 9 || tooth == 4 ? 0.36F : 0.11F + 0.05F * along + 0.06F * std::sin(53 * along + side);
            mesh.spar(root + vec3(0, 0.03F * sign, 0), root - vec3(0.25F * size, sign * size, 0),
                      {0.022F + 0.13F * size, 0}, ivory);
        }
    }
    return shape;
}

void buildSkullAndJaw(Mesh& mesh) {
    const std::size_t jaw = mesh.vertices.size();
    constexpr Bump jowl = {{0.2F, 0.17F}, {0.14F, 0.08F}, 0.25F};
    constexpr Bump throat = {{0.5F, 0}, {0.25F, 0.06F}, -0.3F};
    buildJaw(mesh, -1, 2.3F, profile({0.4F, 0.5F, 0.36F, 0.22F, 0.17F, 0.18F, 0.02F}), {jowl, throat});
    bindToBone(mesh.verticesFrom(jaw), jawBone);

    const std::size_t skull = mesh.vertices.size();
    constexpr Bump brow = {{0.38F, 0.085F}, {0.11F, 0.03F}, 0.34F};
    constexpr Bump socket = {{0.4F, 0.14F}, {0.06F, 0.035F}, -0.24F};
    constexpr Bump cheek = {{0.29F, 0.205F}, {0.15F, 0.028F}, 0.22F};
    constexpr Bump temple = {{0.2F, 0.12F}, {0.07F, 0.04F}, -0.16F};
    constexpr Bump furrow = {{0.42F, 0}, {0.2F, 0.04F}, -0.14F};
    constexpr Bump muzzle = {{0.82F, 0.08F}, {0.06F, 0.05F}, 0.4F};
    constexpr Bump nostril = {{0.85F, 0.115F}, {0.025F, 0.025F}, -0.55F};
    const SurfaceFunction head = buildJaw(mesh, 1, 2.5F, profile({0.68F, 0.76F, 0.62F, 0.4F, 0.29F, 0.25F, 0.02F}),
                                          {brow, socket, cheek, temple, furrow, muzzle, nostril});
    for (const float side : bothSides) {
        const auto onHead = [&](glm::vec2 uv) { return head(uv.x, side < 0 ? uv.y : 1 - uv.y); };
        const vec3 mirror = {1, 1, side};
        mesh.ellipsoid(onHead(socket.uv), {0.11F, 0.055F, 0.07F}, eye);
        mesh.ellipsoid(onHead(socket.uv) + vec3(0.01F, 0.005F, 0.045F * side), {0.018F, 0.05F, 0.035F}, pupil);
        const vec3 root = onHead({0.27F, 0.08F});
        mesh.tube(spline({root - vec3(-0.2F, 0.1F, 0), root + vec3(-0.5F, 0.16F, 0.1F) * mirror,
                          root + vec3(-1.3F, 0.5F, 0.22F) * mirror}),
                  profile({0.13F, 0.1F, 0.06F, 0.005F}), {8, 7}, horn);
        for (const float v : {0.14F, 0.18F, 0.22F}) {
            const vec3 foot = onHead({0.17F, v});
            mesh.spar(foot, foot + vec3(-0.95F + 1.5F * v, 1.0F - 5 * v, 0.42F) * mirror, {0.07F, 0.005F}, horn);
        }
    }
    bindToBone(mesh.verticesFrom(skull), skullBone);
}

/// The tongue, and the skin that stretches between the jaws at each corner of the mouth.
void buildMouthInterior(Mesh& mesh) {
    const Material flesh = {1.6F * mouthColor, Pattern::Hide, 0.9F, 0.2F};
    bindToBone(mesh.tube(spline({hinge, hinge + vec3(0.6F, 0.13F, 0), hinge + vec3(1.1F, 0.08F, 0),
                                 hinge + vec3(1.55F, 0.16F, 0)}),
                         profile({0.2F, 0.17F, 0.1F, 0.01F}), {9, 6}, flesh),
               jawBone);
    for (const float side : bothSides) {
        const auto cheek = [&](float u, float v) {
            const float reach = u * (1.05F - 1.5F * v * (1 - v));
            return hinge + vec3(reach, 0.1F * v - 0.05F, side * (0.47F - 0.16F * reach));
        };
        for (Vertex& vertex : mesh.sheet(cheek, {4, 6}, flesh))
            vertex.bone = glm::mix(jawBone, 0.999F * skullBone, vertex.uv.y);
    }
}

vec3 spineAt(const Serpent& serpent, float along) {
    const auto segment = [&](int index) {
        const auto& all = serpent.segments;
        if (index < 0) return vec3(2.0 * all[0] - all[1]);
        return vec3(all[std::min(static_cast<std::size_t>(index), all.size() - 1)]);
    };
    const int i = static_cast<int>(std::max(along, 0.0F));
    return glm::catmullRom(segment(i - 1), segment(i), segment(i + 1), segment(i + 2), along - static_cast<float>(i));
}

}  // namespace

Mesh buildSerpent(bool isCoarse) {
    Mesh mesh;
    mesh.isCoarse = isCoarse;
    buildSerpentBody(mesh);
    buildSkullAndJaw(mesh);
    buildMouthInterior(mesh);
    return mesh;
}

Skeleton poseSerpent(const Serpent& serpent) {
    const auto gape = static_cast<float>(serpent.gape);
    const auto tangentAt = [&](float along) { return spineAt(serpent, along - 0.1F) - spineAt(serpent, along + 0.1F); };
    // The head is carried nearly level, whatever the neck does.
    const glm::mat4 skull = heading(serpent.segments[0], tangentAt(0) * vec3(1, 0.3F, 1)) * glm::scale(vec3(headScale));

    Skeleton skeleton;
    skeleton.push(skull * glm::translate(hinge) * glm::rotate(-0.08F - 0.55F * gape, vec3(0, 0, 1)) *
                  glm::translate(-hinge));
    skeleton.push(skull);
    for (int i = 1; i < spineBones; ++i) {
        const float along = static_cast<float>(i) / bonesPerSegment;
        skeleton.push(heading(spineAt(serpent, along), tangentAt(along)) *
                      glm::translate(vec3(boneSpacing * static_cast<float>(i), 0, 0)));
    }
    return skeleton;
}

}  // namespace storm
