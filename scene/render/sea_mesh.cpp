#include "scene/render/sea_mesh.h"

#include <glm/gtc/matrix_access.hpp>

namespace storm {
namespace {

using glm::vec2;

// A patch must not span so much growth that it meets one two levels coarser, which caps this near 0.048.
constexpr float cellPerMetre = 0.042F;
constexpr float smallestCell = 0.2F;
constexpr float cellAtShip = 2;
constexpr float shipSurroundings = 42;
constexpr float worldSide = 32768;

float distanceToSquare(vec2 point, vec2 corner, float side) {
    return distance(point, clamp(point, corner, corner + side));
}

}  // namespace

SeaMesh::SeaMesh() {
    besideShip_.reserve(512);
    open_.reserve(4096);
}

void SeaMesh::select(const SceneBlock& scene, const Sea& sea) {
    eye_ = {scene.eye.x, scene.eye.z};
    reach_ = static_cast<float>(sea.reach());
    radius_ = glm::clamp(7 / scene.fogDensity, 400.0F, worldSide / 2 - 200);
    hasShip_ = scene.shipShown > 0;
    density_ = {cellPerMetre, smallestCell, cellAtShip, std::max(scene.eye.y, 7.0F)};
    const auto row = [&](int index) { return glm::row(scene.viewProjection, index); };
    frustum_ = {row(3) + row(0), row(3) - row(0), row(3) + row(1), row(3) - row(1)};

    besideShip_.clear();
    open_.clear();
    visit(vec2(-worldSide / 2), worldSide);
}

void SeaMesh::visit(vec2 corner, float side) {
    if (!isVisible(corner, side)) return;
    const float cell = side / cellsPerSide;
    if (cell <= cellSizeOver(corner, side)) {
        const vec2 gap = abs(clamp(vec2(0), corner, corner + side));
        (hasShip_ && gap.x < 18.5F && gap.y < 8.5F ? besideShip_ : open_).emplace_back(corner, cell);
        return;
    }
    const float half = side / 2;
    const vec2 nearest = step(corner + half, eye_);
    for (const vec2 flip : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)})
        visit(corner + abs(nearest - flip) * half, half);
}

float SeaMesh::cellSizeOver(vec2 corner, float side) const {
    const float fromEye = std::hypot(distanceToSquare(eye_, corner, side), density_.w);
    const float beyondShip = std::max(distanceToSquare({0, 0}, corner, side) - shipSurroundings, 0.0F);
    return std::max(std::min(cellPerMetre * fromEye, cellAtShip + cellPerMetre * beyondShip), smallestCell);
}

bool SeaMesh::isVisible(vec2 corner, float side) const {
    const glm::vec3 halfSize = {side / 2, reach_, side / 2};
    const glm::vec4 centre = {corner.x + side / 2, 0, corner.y + side / 2, 1};
    return distanceToSquare(eye_, corner, side) < radius_ && std::ranges::all_of(frustum_, [&](const glm::vec4& plane) {
               return dot(plane, centre) + dot(abs(glm::vec3(plane)), halfSize) > 0;
           });
}

}  // namespace storm
