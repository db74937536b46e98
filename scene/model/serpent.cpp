#include <glm/gtx/spline.hpp>
#include <glm/gtx/transform.hpp>

#include "scene/model/figures.h"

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
constexpr vec3 hinge = {0.35F, -0.15F, 0};

constexpr Material scales = {{0.04F, 0.085F, 0.068F}, Pattern::Scales, 1};
constexpr Material web = {{0.13F, 0.04F, 0.028F}, Pattern::Grain, 0.7F, 0.45F};
constexpr Material ivory = {{0.6F, 0.56F, 0.42F}, Pattern::Plain, 0.6F};
constexpr Material horn = {{0.12F, 0.11F, 0.08F}, Pattern::Grain, 0.6F};
constexpr Material eye = {{0.9F, 0.7F, 0.12F}, Pattern::Plain, 1, 0, -1.0F};
constexpr Material pupil = {{0.005F, 0.005F, 0.005F}, Pattern::Plain, 1};
constexpr vec3 belly = {0.3F, 0.32F, 0.17F};
constexpr vec3 gullet = {0.16F, 0.015F, 0.02F};

float girthAt(float u) {
    static const Profile girth = profile({0.52F, 0.66F, 0.82F, 0.88F, 0.84F, 0.75F, 0.6F, 0.38F, 0.03F});
    return girth(u);
}

void buildCoils(Mesh& mesh) {
    const auto skin = [](float u, float v) {
        return vec3(-bodyLength * u, 1.1F * girthAt(u) * std::cos(fullTurn * v),
                    0.92F * girthAt(u) * std::sin(fullTurn * v));
    };
    for (Vertex& vertex : mesh.shell(skin, {0, -1, 0}, {54, 10}, scales, {14, 2})) {
        // Dark saddles lie across its back, and run out down its pale flanks.
        const float upward = std::cos(halfTurn * vertex.uv.y);
        const float saddle = glm::smoothstep(0.5F, -0.6F, std::sin(2.6F * vertex.position.x) - 0.9F * upward);
        vertex.color = mix(vertex.color * (1.35F - saddle), belly, glm::smoothstep(0.0F, -0.85F, upward));
    }

    // The crest is a web, hung in scallops between spines that lean aft.
    constexpr int spines = 36;
    const auto crest = [](float u, float v) {
        const float scallop = 1 - 0.5F * std::abs(std::sin(halfTurn * spines * u));
        const float height = v * scallop * (0.5F + 0.45F * girthAt(u) + 0.55F * glm::smoothstep(0.15F, 0.0F, u));
        return vec3(-bodyLength * u - 0.45F * height, girthAt(u) + height, 0);
    };
    for (Vertex& vertex : mesh.sheet(crest, {spines * 3, 1}, web, {spines, 1})) {
        // It grows out of the skin, and is thinnest midway between two spines.
        const float thinness = vertex.uv.y * (0.55F + 0.9F * std::abs(std::sin(halfTurn * vertex.uv.x)));
        vertex.color = mix(0.3F * scales.color, web.color, thinness);
        vertex.uv = {vertex.uv.y / 4, vertex.uv.x / 2};
    }
    for (int i = 0; i < spines; ++i)
        mesh.spar(crest(spread(i, spines + 1), 0), crest(spread(i, spines + 1), 1.2F), {0.05F, 0.005F}, horn);
    for (Vertex& vertex : mesh.vertices) {
        vertex.bone =
            skullBone + glm::clamp(-vertex.position.x / boneSpacing, 0.0F, static_cast<float>(spineBones - 1));
    }
}

/// The upper or the lower half of the head, as `way` is 1 or -1: round outside, flat within, and lined with teeth.
void buildJaw(Mesh& mesh, float way, float length, const Profile& depth) {
    const Profile width = profile({0.42F, 0.66F, 0.62F, 0.45F, 0.37F, 0.33F, 0.02F});
    const auto shape = [&](float u, float v) {
        const float rise = std::cos(fullTurn * v);
        const float x = glm::mix(-0.35F, length, std::sin(u * 1.3F) / 0.9636F);
        return vec3(x, hinge.y + way * depth(u) * (rise > 0 ? rise : 0.08F * rise),
                    -way * width(u) * std::sin(fullTurn * v));
    };
    for (Vertex& vertex : mesh.sheet(shape, {12, 12}, scales, {2, 2})) {
        const float rise = std::cos(halfTurn * vertex.uv.y);
        vertex.color = rise < -0.1F ? gullet : mix(vertex.color, belly, way < 0 ? 0.8F * rise * rise : 0);
    }
    for (const float side : {0.25F, 0.75F}) {
        for (int tooth = 0; tooth < 7; ++tooth) {
            const vec3 root = shape(glm::mix(0.35F, 0.86F, spread(tooth, 7)), side) * vec3(1, 1, 0.86F);
            const float size = tooth == 5 ? 0.45F : 0.2F;
            mesh.spar(root, root - vec3(0.2F * size, way * size, 0), {0.03F + 0.06F * size, 0}, ivory);
        }
    }
}

void buildSkullAndJaw(Mesh& mesh) {
    const std::size_t jaw = mesh.vertices.size();
    buildJaw(mesh, -1, 2.15F, profile({0.36F, 0.45F, 0.36F, 0.26F, 0.2F, 0.19F, 0.02F}));
    bind(mesh.since(jaw), jawBone);

    const std::size_t skull = mesh.vertices.size();
    buildJaw(mesh, 1, 2.35F, profile({0.66F, 0.84F, 0.74F, 0.48F, 0.37F, 0.36F, 0.02F}));
    for (const float side : bothSides) {
        const vec3 mirror = {1, 1, side};
        mesh.ellipsoid(vec3(0.95F, 0.25F, 0.46F) * mirror, {0.15F, 0.085F, 0.09F}, eye);
        mesh.ellipsoid(vec3(0.97F, 0.25F, 0.52F) * mirror, {0.03F, 0.075F, 0.04F}, pupil);
        mesh.tube(spline({vec3(1.35F, 0.24F, 0.3F) * mirror, vec3(0.8F, 0.44F, 0.45F) * mirror,
                          vec3(0, 0.75F, 0.52F) * mirror, vec3(-0.9F, 1.35F, 0.7F) * mirror}),
                  profile({0.03F, 0.13F, 0.13F, 0.005F}), {8, 6}, horn);
        for (const float lift : {-0.45F, 0.1F, 0.6F}) {
            mesh.fin(vec3(0.45F, 0.3F * lift, 0.55F) * mirror, vec3(-0.15F, 0.3F * lift - 0.15F, 0.45F) * mirror,
                     vec3(-0.85F, 1.1F * lift, 1.2F) * mirror, web);
        }
    }
    bind(mesh.since(skull), skullBone);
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

Mesh buildSerpent() {
    Mesh mesh;
    buildCoils(mesh);
    buildSkullAndJaw(mesh);
    return mesh;
}

Skeleton poseSerpent(const Serpent& serpent) {
    const auto gape = static_cast<float>(serpent.gape);
    const auto tangentAt = [&](float along) { return spineAt(serpent, along - 0.1F) - spineAt(serpent, along + 0.1F); };
    // The head is carried nearly level, whatever the neck does.
    const glm::mat4 skull = heading(serpent.segments[0], tangentAt(0) * vec3(1, 0.3F, 1));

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
