#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace storm {

/// The layers of the material texture.
enum class Pattern { Planks, Boards, RenderTarget, Grain, Scales, Plain, Cloth, Hide };

struct Material {
    /// Linear. The pattern darkens and lightens it.
    glm::vec3 color = {};
    Pattern pattern = Pattern::Grain;
    float gloss = 0.3F;
    /// The share of light that passes through, as through canvas.
    float translucency = 0;
    /// Above 0 it shines with the lantern's flame; below 0, in its own colour.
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
    /// A fraction blends two neighbouring bones.
    float bone = 0;
};

using Path = std::function<glm::vec3(float)>;
using Sheet = std::function<glm::vec3(float, float)>;
using Profile = std::function<float(float)>;

/// Triangles, and the tools that shape them. Paths, sheets and profiles take parameters from 0 to 1. Each tool
/// returns the vertices that it added, to be painted or bound to bones before the next is used.
struct Mesh {
    std::vector<Vertex> vertices;
    /// Sheets can be seen from both sides. Shells are sheets that cannot, and nor can the closed shapes of the other
    /// tools.
    std::vector<std::uint32_t> sheetIndices;
    std::vector<std::uint32_t> shellIndices;
    std::vector<std::uint32_t> closedIndices;
    /// For an outline, or a far view: curves get fewer cells, and small shapes are left out.
    bool isCoarse = false;

    std::span<Vertex> sheet(const Sheet& shape, glm::ivec2 cells, const Material& material, glm::vec2 repeats = {1, 1});
    /// A sheet whose outside, at its middle, is toward `outward`.
    std::span<Vertex> shell(const Sheet& shape, glm::vec3 outward, glm::ivec2 cells, const Material& material,
                            glm::vec2 repeats = {1, 1});
    std::span<Vertex> tube(const Path& path, const Profile& radius, glm::ivec2 cells, const Material& material);
    /// A tube of one thickness.
    std::span<Vertex> rail(const Path& path, float radius, int segments, const Material& material);
    /// A squared timber, with this half width and half depth. Its width is level.
    std::span<Vertex> beam(const Path& path, glm::vec2 halfSize, int segments, const Material& material);
    /// A straight, tapering pole with closed ends.
    std::span<Vertex> spar(glm::vec3 from, glm::vec3 to, glm::vec2 radii, const Material& material);
    /// Turns points (radius, height) about the axis through `base`.
    std::span<Vertex> lathe(glm::vec3 base, const std::vector<glm::vec2>& outline, int sides, const Material& material,
                            glm::vec3 axis = {0, 1, 0});
    std::span<Vertex> ellipsoid(glm::vec3 centre, glm::vec3 radii, const Material& material);
    std::span<Vertex> box(glm::vec3 centre, glm::vec3 halfSize, const Material& material);
    /// A thin, swept blade from the root line `front` to `back`, out to `tip`.
    std::span<Vertex> fin(glm::vec3 front, glm::vec3 back, glm::vec3 tip, const Material& material);

    std::span<Vertex> since(std::size_t first) { return std::span(vertices).subspan(first); }

private:
    std::span<Vertex> grid(std::vector<std::uint32_t>& indices, const Sheet& shape, glm::ivec2 cells,
                           const Material& material, glm::vec2 repeats);
};

void bind(std::span<Vertex> vertices, float bone);

/// A smooth path through `points`.
Path spline(std::vector<glm::vec3> points);
/// A smooth profile through evenly spaced `values`.
Profile profile(const std::vector<float>& values);

inline constexpr float halfTurn = 3.14159265F;
inline constexpr float fullTurn = 2 * halfTurn;
inline constexpr std::array<float, 2> bothSides = {-1, 1};

/// Item `index` of `count`, spread from 0 to 1.
constexpr float spread(int index, int count) { return static_cast<float>(index) / static_cast<float>(count - 1); }

}  // namespace storm
