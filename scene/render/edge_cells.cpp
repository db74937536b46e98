#include "scene/render/edge_cells.h"

#include "scene/model/ship_model.h"

namespace storm {
namespace {

using glm::vec2;
using glm::vec3;

const vec2 cellCounts = {EdgeCells::columns, EdgeCells::rows};

/// From the plane before the eye to the picture, from 0 to 1.
vec2 toPicture(const SceneBlock& scene, vec2 onWindow) {
    const vec2 corner = scene.window;
    return (onWindow - corner) / (vec2(scene.window.z, scene.window.w) - corner);
}

vec3 toView(const SceneBlock& scene, vec3 position) {
    return (position - scene.eye) * glm::mat3(scene.right, scene.up, scene.forward);
}

}  // namespace

EdgeCells::EdgeCells(const Frame& frame, const SceneBlock& scene, const Mesh& outline) {
    if (frame.preset->ship.visible) {
        markShip(scene, outline);
        markBall(scene, frame.ship.toWorld(archerFeet + glm::dvec3(0, 1, 0)), 1);
        markBall(scene, frame.ship.toWorld(lanternFlame), 1);
        markBall(scene, frame.ship.toWorld(flagHoist) + 1.4 * glm::dvec3(scene.downwindX, -0.5, scene.downwindZ), 1.4F);
    }
    for (const Shark& shark : frame.wildlife.sharks) {
        const bool isAloft = shark.clearance > -0.3;
        markBall(scene, shark.position + glm::dvec3(0, isAloft ? 0 : 1, 0), isAloft ? 2.6F : 0.7F);
    }
    for (std::size_t i = 0; frame.wildlife.serpent && i < Serpent::segmentCount; ++i) {
        const Serpent& serpent = *frame.wildlife.serpent;
        if (serpent.clearances[i] > -1)
            markBall(scene, serpent.segments[i] + glm::dvec3(0, 0.5, 0), i == 0 ? 2.3F : 1.6F);
    }
    markSkyline(frame.sea, scene);
}

void EdgeCells::cover(bool withEdges, Corners& corners) const {
    // Pixels along a quad's diagonal are shaded twice, so each quad is made as tall as it can be, and then as wide.
    auto left = marked_;
    if (!withEdges) std::ranges::for_each(left, [](auto& row) { row.flip(); });
    corners.clear();
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t start = 0; start < columns; ++start) {
            const auto topOf = [&](std::size_t column) {
                std::size_t top = row;
                while (top < rows && left[top][column]) ++top;
                return top;
            };
            const std::size_t top = topOf(start);
            if (top == row) continue;
            std::size_t end = start + 1;
            while (end < columns && topOf(end) >= top) ++end;
            for (std::size_t taken = row; taken < top; ++taken)
                left[taken] &= ~(~std::bitset<columns>() >> (columns - end + start) << start);
            for (const vec2 corner : {vec2(start, row), vec2(end, row), vec2(start, top), vec2(end, top)})
                corners.push(corner / cellCounts);
        }
    }
}

void EdgeCells::markBox(vec2 low, vec2 high) {
    const glm::uvec2 first = clamp(floor(low * cellCounts), vec2(0), cellCounts);
    const glm::uvec2 end = clamp(ceil(high * cellCounts), vec2(0), cellCounts);
    for (std::size_t row = first.y; row < end.y; ++row) {
        for (std::size_t column = first.x; column < end.x; ++column) marked_[row][column] = true;
    }
}

void EdgeCells::markBall(const SceneBlock& scene, vec3 centre, float radius) {
    const vec3 seen = toView(scene, centre);
    if (seen.z < -radius) return;
    const float depth = std::max(seen.z, 0.1F);
    markBox(toPicture(scene, (vec2(seen) - radius) / depth), toPicture(scene, (vec2(seen) + radius) / depth));
}

void EdgeCells::markShip(const SceneBlock& scene, const Mesh& outline) {
    // Room for what the outline leaves out: rails, mouldings and flutter.
    constexpr float margin = 0.15F;
    const glm::mat4 toClip = scene.viewProjection * scene.shipToWorld;
    const vec2 perMetre = 1.0F / (vec2(scene.window.z, scene.window.w) - vec2(scene.window));
    for (const auto* indices : {&outline.sheetIndices, &outline.shellIndices, &outline.closedIndices}) {
        // The first and the last three of every six indices share an edge, so four of them make the cell.
        for (std::size_t at = 0; at < indices->size(); at += 6) {
            vec2 low(1e9F);
            vec2 high(-1e9F);
            float farthest = 0;
            for (const std::size_t corner : {0U, 1U, 2U, 5U}) {
                const glm::vec4 clip = toClip * glm::vec4(outline.vertices[(*indices)[at + corner]].position, 1);
                const float depth = std::max(clip.w, 0.05F);
                low = min(low, (0.5F * vec2(clip) - margin * perMetre) / depth + 0.5F);
                high = max(high, (0.5F * vec2(clip) + margin * perMetre) / depth + 0.5F);
                farthest = std::max(farthest, clip.w);
            }
            if (farthest > 0) markBox(low, high);
        }
    }
}

void EdgeCells::markSkyline(const Sea& sea, const SceneBlock& scene) {
    constexpr int probes = 20;
    constexpr float margin = 0.005F;
    float previous = 0;
    for (int probe = 0; probe <= probes; ++probe) {
        const float across = static_cast<float>(probe) / probes;
        const vec3 ray = scene.forward + scene.right * glm::mix(scene.window.x, scene.window.z, across);
        const vec3 level = normalize(vec3(ray.x + 1e-6F, 0, ray.z));
        // Crests further off than this are too small in the picture to matter.
        float highest = -1;
        for (int stride = 0; stride < 22; ++stride) {
            const vec3 ahead = scene.eye + level * (5 * std::pow(1.23F, static_cast<float>(stride)));
            const vec3 seen = toView(scene, sea.surfaceAt(ahead));
            if (seen.z > 0) highest = std::max(highest, toPicture(scene, vec2(seen) / seen.z).y);
        }
        if (probe > 0) {
            markBox({across - 1.0F / probes, std::min(previous, highest) - margin},
                    {across, std::max(previous, highest) + 2 * margin});
        }
        previous = highest;
    }
}

}  // namespace storm
