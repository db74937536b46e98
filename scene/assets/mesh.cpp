#include "scene/assets/mesh.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/gtx/spline.hpp>

namespace storm {
namespace {

using glm::vec2;
using glm::vec3;

vec3 perpendicularTo(vec3 axis) {
    return normalize(cross(axis, std::abs(axis.z) < 0.8F * length(axis) ? vec3(0, 0, 1) : vec3(0, 1, 0)));
}

vec3 around(vec3 axis, vec3 first, float turns) {
    return first * std::cos(fullTurn * turns) + cross(normalize(axis), first) * std::sin(fullTurn * turns);
}

vec3 normalOf(const SurfaceFunction& shape, float u, float v) {
    // Central differences, taken a little inside the surface because its edge may shrink to a point.
    constexpr float step = 0.004F;
    u = glm::clamp(u, 2 * step, 1 - 2 * step);
    v = glm::clamp(v, 2 * step, 1 - 2 * step);
    const vec3 normal = cross(shape(u + step, v) - shape(u - step, v), shape(u, v + step) - shape(u, v - step));
    return length(normal) > 0 ? normalize(normal) : vec3(0, 1, 0);
}

}  // namespace

std::span<Vertex> Mesh::sheet(const SurfaceFunction& shape, glm::ivec2 cells, const Material& material, vec2 repeats) {
    return grid(sheetIndices, shape, isCoarse ? (cells + 1) / 2 : cells, material, repeats);
}

std::span<Vertex> Mesh::shell(const SurfaceFunction& shape, vec3 outward, glm::ivec2 cells, const Material& material,
                              vec2 repeats) {
    const std::size_t firstIndex = shellIndices.size();
    const std::span<Vertex> added = grid(shellIndices, shape, isCoarse ? (cells + 1) / 2 : cells, material, repeats);
    if (dot(normalOf(shape, 0.5F, 0.5F), outward) < 0) {
        std::ranges::reverse(std::span(shellIndices).subspan(firstIndex));
        for (Vertex& vertex : added) vertex.normal = -vertex.normal;
    }
    return added;
}

std::span<Vertex> Mesh::grid(std::vector<std::uint32_t>& indices, const SurfaceFunction& shape, glm::ivec2 cells,
                             const Material& material, vec2 repeats) {
    const std::size_t first = vertices.size();
    const glm::vec4 packedMaterial = {static_cast<float>(material.pattern), material.gloss, material.translucency,
                                      material.glow};
    const auto row = static_cast<std::uint32_t>(cells.x + 1);
    for (int j = 0; j <= cells.y; ++j) {
        for (int i = 0; i <= cells.x; ++i) {
            const vec2 uv = vec2(i, j) / vec2(cells);
            const auto at = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back(
                {shape(uv.x, uv.y), normalOf(shape, uv.x, uv.y), uv * repeats, material.color, packedMaterial});
            if (i < cells.x && j < cells.y)
                indices.insert(indices.end(), {at, at + 1, at + row, at + row, at + 1, at + row + 1});
        }
    }
    return verticesFrom(first);
}

std::span<Vertex> Mesh::tube(const Path& path, const Profile& radius, glm::ivec2 cells, const Material& material) {
    const vec3 chord = path(0.7F) - path(0);
    // Each ring is oriented by the normal of the path's plane, since the path is never parallel to that.
    const vec3 bend = cross(chord, path(0.35F) - path(0));
    const vec3 reference = length(bend) > 1e-3F * dot(chord, chord) ? normalize(bend) : perpendicularTo(chord);
    const auto shape = [&](float u, float v) {
        const vec3 tangent = path(std::min(u + 0.01F, 1.0F)) - path(std::max(u - 0.01F, 0.0F));
        return path(u) + radius(u) * around(tangent, normalize(cross(tangent, reference)), -v);
    };
    return grid(closedIndices, shape, isCoarse ? glm::ivec2((cells.x + 2) / 3, 4) : cells, material,
                {length(chord) / 2, 1});
}

std::span<Vertex> Mesh::rail(const Path& path, float radius, int segments, const Material& material) {
    if (isCoarse) return {};
    return tube(
        path, [&](float) { return radius; }, {segments, radius < 0.06F ? 3 : 4}, material);
}

std::span<Vertex> Mesh::beam(const Path& path, vec2 halfSize, int segments, const Material& material) {
    if (isCoarse) return {};
    const std::size_t first = vertices.size();
    constexpr std::array<vec2, 5> corners = {{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {1, 1}}};
    for (std::size_t face = 0; face < 4; ++face) {
        const auto shape = [&](float u, float v) {
            const vec3 tangent = normalize(path(std::min(u + 0.01F, 1.0F)) - path(std::max(u - 0.01F, 0.0F)));
            const vec3 horizontal = normalize(cross(tangent, {0, 1, 0}) + vec3(0, 0, 1e-4F));
            const vec2 corner = halfSize * mix(corners[face], corners[face + 1], 1 - v);
            return path(u) + horizontal * corner.x + cross(horizontal, tangent) * corner.y;
        };
        grid(closedIndices, shape, {segments, 1}, material, {distance(path(0), path(1)) / 3, 0.12F});
    }
    return verticesFrom(first);
}

std::span<Vertex> Mesh::spar(vec3 from, vec3 to, vec2 radii, const Material& material) {
    const float height = distance(from, to);
    if (radii.x < 0.06F || isCoarse)
        return lathe(from, {{radii.x, 0}, {radii.y, height}}, radii.x < 0.06F ? 3 : 4, material, to - from);
    const std::size_t first = vertices.size();
    const int sides = radii.x < 0.15F ? 6 : 8;
    lathe(from, {{radii.x, 0}, {radii.y, height}}, sides, material, to - from);
    lathe(from, {{0, 0}, {radii.x, 0}}, sides, material, to - from);
    lathe(from, {{radii.y, height}, {0, height}}, sides, material, to - from);
    return verticesFrom(first);
}

std::span<Vertex> Mesh::lathe(vec3 base, const std::vector<vec2>& outline, int sides, const Material& material,
                              vec3 axis) {
    const int spans = static_cast<int>(outline.size()) - 1;
    const auto shape = [&](float u, float v) {
        const float along = u * static_cast<float>(spans);
        const std::size_t below = std::min(static_cast<std::size_t>(along), outline.size() - 2);
        const vec2 point = mix(outline[below], outline[below + 1], along - static_cast<float>(below));
        return base + normalize(axis) * point.y + point.x * around(axis, perpendicularTo(axis), -v);
    };
    return grid(closedIndices, shape, {spans, sides}, material, {distance(outline.front(), outline.back()) / 3, 1});
}

std::span<Vertex> Mesh::ellipsoid(vec3 centre, vec3 radii, const Material& material) {
    if (isCoarse && length(radii) < 0.1F) return {};
    const auto shape = [&](float u, float v) {
        const float ring = std::sin(halfTurn * u);
        return centre +
               radii * vec3(ring * std::cos(fullTurn * v), -std::cos(halfTurn * u), ring * std::sin(fullTurn * v));
    };
    return grid(closedIndices, shape, length(radii) < 0.08F || isCoarse ? glm::ivec2(4, 6) : glm::ivec2(8, 12),
                material, {1, 1});
}

std::span<Vertex> Mesh::box(vec3 centre, vec3 halfSize, const Material& material) {
    const std::size_t first = vertices.size();
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : bothSides) {
            const auto flat = [&](float u, float v) {
                vec3 corner;
                corner[axis] = side;
                corner[(axis + 1) % 3] = side * (2 * u - 1);
                corner[(axis + 2) % 3] = 2 * v - 1;
                return centre + corner * halfSize;
            };
            grid(closedIndices, flat, {1, 1}, material,
                 vec2(halfSize[(axis + 1) % 3], halfSize[(axis + 2) % 3]) / 2.0F);
        }
    }
    return verticesFrom(first);
}

std::span<Vertex> Mesh::fin(vec3 front, vec3 back, vec3 tip, const Material& material) {
    const vec3 chord = back - front;
    const vec3 across = normalize(cross(tip - front, chord)) * length(chord);
    const auto shape = [&](float u, float v) {
        // Both edges curve forward, which gives the hooked outline of a fin.
        const float sweep = u * (1 - u);
        const vec3 leading = mix(front, tip, u) - chord * (0.55F * sweep);
        const vec3 trailing = mix(back, tip, u) - chord * (0.85F * sweep);
        return mix(leading, trailing, 0.5F - 0.5F * std::cos(fullTurn * v)) +
               across * (0.07F * (1 - u) * std::sin(fullTurn * v));
    };
    return sheet(shape, {5, 4}, material);
}

void bindToBone(std::span<Vertex> vertices, float bone) {
    for (Vertex& vertex : vertices) vertex.bone = bone;
}

Path spline(std::vector<vec3> points) {
    points.insert(points.begin(), 2.0F * points[0] - points[1]);
    points.push_back(2.0F * points.back() - points[points.size() - 2]);
    return [points](float u) {
        const float along = u * static_cast<float>(points.size() - 3);
        const std::size_t i = std::min(static_cast<std::size_t>(along), points.size() - 4);
        return glm::catmullRom(points[i], points[i + 1], points[i + 2], points[i + 3], along - static_cast<float>(i));
    };
}

Profile profile(const std::vector<float>& values) {
    std::vector<vec3> points(values.size());
    std::ranges::transform(values, points.begin(), [](float value) { return vec3(value); });
    return [path = spline(points)](float u) { return path(u).x; };
}

}  // namespace storm
