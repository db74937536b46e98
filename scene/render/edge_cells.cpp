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

EdgeCells::EdgeCells(const Frame& frame, const SceneBlock& scene) {
    for (const glm::vec4& ball : shipBounds()) {
        if (frame.preset->ship.visible) markBall(scene, scene.shipToWorld * glm::vec4(vec3(ball), 1), ball.w);
    }
    for (const Shark& shark : frame.wildlife.sharks)
        markBall(scene, shark.position, shark.clearance > -0.4 ? 3.0F : 1.5F);
    for (std::size_t i = 0; frame.wildlife.serpent && i < Serpent::segmentCount; ++i) {
        if (frame.wildlife.serpent->clearances[i] > -1.5) markBall(scene, frame.wildlife.serpent->segments[i], 2.1F);
    }
    markSkyline(frame.sea, scene);
}

void EdgeCells::cover(bool withEdges, Corners& corners) const {
    corners.clear();
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t start = 0, end = 0; start < columns; start = end) {
            while (end < columns && marked_[row][end] == marked_[row][start]) ++end;
            if (marked_[row][start] != withEdges) continue;
            for (const vec2 corner : {vec2(start, row), vec2(end, row), vec2(start, row + 1), vec2(end, row + 1)}) {
                corners.push(corner / cellCounts);
            }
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

void EdgeCells::markSkyline(const Sea& sea, const SceneBlock& scene) {
    constexpr int probes = 16;
    constexpr float margin = 0.008F;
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
