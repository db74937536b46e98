#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <glm/glm.hpp>
#include <numbers>
#include <span>
#include <vector>

namespace storm {

/// The layers of the material texture.
enum class Pattern { Planks, Boards, Sailcloth, Grain, Scales, Plain, Cloth, Hide };

struct Material {
    /// Linear. The pattern darkens and lightens it.
    glm::vec3 color = {};
    Pattern pattern = Pattern::Grain;
    float gloss = 0.3F;
    /// The fraction of light that passes through, as it does through a sail.
    float translucency = 0;
    /// Emission. Above 0 it has the colour of the lantern's flame, and below 0 it has the material's own colour.
    float glow = 0;
};

struct Vertex {
    glm::vec3 position = {};
    glm::vec3 normal = {};
    glm::vec2 uv = {};
    glm::vec3 color = {};
    /// Pattern, gloss, translucency and glow.
    glm::vec4 material = {};
    /// How far the cloth flutters here.
    float flutter = 0;
    /// The bone's index for skinning. A fractional index blends two neighbouring bones.
    float bone = 0;
};

/// A parametric curve, a parametric surface and a scalar function. Their parameters run from 0 to 1.
using Path = std::function<glm::vec3(float)>;
using SurfaceFunction = std::function<glm::vec3(float, float)>;
using Profile = std::function<float(float)>;

/// An indexed triangle mesh, with functions that add shapes to it. Each returns the vertices that it added, so that the
/// caller can colour them or bind them to bones. That span is valid only until the next shape is added.
struct Mesh {
    std::vector<Vertex> vertices;
    /// Sheets are two-sided surfaces. Shells are one-sided surfaces, and all other shapes are closed and one-sided.
    std::vector<std::uint32_t> sheetIndices;
    std::vector<std::uint32_t> shellIndices;
    std::vector<std::uint32_t> closedIndices;
    /// The low level of detail, for shadows and distant views: curves get fewer cells, and small shapes are left out.
    bool isCoarse = false;

    std::span<Vertex> sheet(const SurfaceFunction& shape, glm::ivec2 cells, const Material& material,
                            glm::vec2 repeats = {1, 1});
    /// A one-sided surface, whose normal at its middle points toward `outward`.
    std::span<Vertex> shell(const SurfaceFunction& shape, glm::vec3 outward, glm::ivec2 cells, const Material& material,
                            glm::vec2 repeats = {1, 1});
    std::span<Vertex> tube(const Path& path, const Profile& radius, glm::ivec2 cells, const Material& material);
    /// A tube of constant radius.
    std::span<Vertex> rail(const Path& path, float radius, int segments, const Material& material);
    /// A rectangle with this half width and half depth, swept along a path. Its width stays horizontal.
    std::span<Vertex> beam(const Path& path, glm::vec2 halfSize, int segments, const Material& material);
    /// A straight, tapering pole with closed ends.
    std::span<Vertex> spar(glm::vec3 from, glm::vec3 to, glm::vec2 radii, const Material& material);
    /// A surface of revolution: turns points (radius, height) about the axis through `base`.
    std::span<Vertex> lathe(glm::vec3 base, const std::vector<glm::vec2>& outline, int sides, const Material& material,
                            glm::vec3 axis = {0, 1, 0});
    std::span<Vertex> ellipsoid(glm::vec3 centre, glm::vec3 radii, const Material& material);
    std::span<Vertex> box(glm::vec3 centre, glm::vec3 halfSize, const Material& material);
    /// A thin, swept blade from the root line `front` to `back`, out to `tip`.
    std::span<Vertex> fin(glm::vec3 front, glm::vec3 back, glm::vec3 tip, const Material& material);

    std::span<Vertex> verticesFrom(std::size_t first) { return std::span(vertices).subspan(first); }

private:
    std::span<Vertex> grid(std::vector<std::uint32_t>& indices, const SurfaceFunction& shape, glm::ivec2 cells,
                           const Material& material, glm::vec2 repeats);
};

void bindToBone(std::span<Vertex> vertices, float bone);

/// A Catmull-Rom spline through `points`.
Path spline(std::vector<glm::vec3> points);
/// A smooth profile through evenly spaced `values`.
Profile profile(const std::vector<float>& values);

inline constexpr float halfTurn = std::numbers::pi_v<float>;
inline constexpr float fullTurn = 2 * halfTurn;
inline constexpr std::array<float, 2> bothSides = {-1, 1};

/// The position of item `index`, when `count` items are evenly spaced from 0 to 1.
constexpr float spread(int index, int count) { return static_cast<float>(index) / static_cast<float>(count - 1); }

}  // namespace storm
