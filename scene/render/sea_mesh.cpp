#include "scene/render/sea_mesh.h"

namespace storm {
namespace {

using glm::vec2;

// A patch must not span so much growth that it meets one two levels coarser, which caps this near 0.048.
constexpr float cellPerMetre = 0.046F;
constexpr float cellAtShip = 2;
constexpr float worldSide = 32768;

/// The size of the cells right under the eye: as large as keeps them within about a centimetre of a sea this curved. It
/// is a power of two, since a size between two would be drawn as the smaller, with its vertices bunched in pairs.
float smallestCell(const Sea& sea) {
    double curvature = 0.1;
    for (const Sea::Term& term : sea.terms()) curvature += term.amplitude * dot(term.k, term.k) * (1 + term.sharpness);
    return static_cast<float>(std::exp2(std::round(std::log2(std::max(std::sqrt(0.14 / curvature), 0.2)))));
}

float distanceToSquare(vec2 point, vec2 corner, float side) {
    return distance(point, clamp(point, corner, corner + side));
}

}  // namespace

SeaMesh::SeaMesh() {
    for (auto& zone : zones_) {
        for (Batch& batch : zone) batch.patches.reserve(2048);
    }
}

void SeaMesh::select(const SceneBlock& scene, const Sea& sea, const Detail& detail) {
    eye_ = {scene.eye.x, scene.eye.z};
    sea_ = &sea;
    steepness_ = 0;
    for (const Sea::Term& term : sea.terms())
        steepness_ += static_cast<float>(term.amplitude * length(term.k) * (1 + term.sharpness / 2));
    reach_ = static_cast<float>(sea.reach());
    radius_ = scene.seaRadius;
    hasShip_ = scene.shipShown > 0;
    fullCells_ = detail.seaCell > 1 ? 4 : 8;
    rule_ = {cellPerMetre * detail.seaCell, smallestCell(sea) * detail.seaCell,
             cellAtShip * std::min(detail.seaCell, 1.0F), std::max(scene.eye.y, 9.0F),
             largestFullSide / static_cast<float>(fullCells_)};
    frustum_ = Frustum(scene.viewProjection);
    for (auto& [full, half] : zones_) {
        full.cellsPerSide = fullCells_;
        half.cellsPerSide = fullCells_ / 2;
        full.patches.clear();
        half.patches.clear();
    }
    visit(vec2(-worldSide / 2), worldSide);
}

void SeaMesh::visit(vec2 corner, float side) {
    if (!isVisible(corner, side)) return;
    const float largest = cellSizeOver(corner, side);
    const float cell = side / static_cast<float>(fullCells_);
    const bool isHalf = 2 * cell <= largest;
    if (isHalf || (cell <= largest && side <= largestFullSide)) {
        auto& [full, halved] = zones_[static_cast<std::size_t>(zoneOf(corner, side))];
        (isHalf ? halved : full).patches.emplace_back(corner, isHalf ? 2 * cell : cell);
        return;
    }
    const float half = side / 2;
    const vec2 nearest = step(corner + half, eye_);
    for (const vec2 flip : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)})
        visit(corner + abs(nearest - flip) * half, half);
}

void SeaMesh::bind(const gl::Program& program) const {
    program.set("cellRule", glm::vec4(rule_.perMetre, rule_.smallest, rule_.atShip, rule_.eyeHeight));
    program.set("largestNearCell", rule_.largestNear);
}

float SeaMesh::cellSizeOver(vec2 corner, float side) const {
    return cellSize(rule_, std::hypot(distanceToSquare(eye_, corner, side), rule_.eyeHeight),
                    distanceToSquare({0, 0}, corner, side));
}

SeaMesh::Zone SeaMesh::zoneOf(vec2 corner, float side) const {
    const vec2 gap = abs(clamp(vec2(0), corner, corner + side));
    const vec2 centre = corner + side / 2;
    constexpr float bowWave = 3.5F;
    if (hasShip_ && gap.x < hull::BOW + bowWave && gap.y < hull::HALF_BEAM + bowWave) return Zone::WithShip;

    // Her image lies in a wedge from her toward the eye.
    const vec2 eyeward = normalize(eye_ + vec2(1e-3F, 0));
    const float before = dot(centre, eyeward);
    const float aside = std::abs(centre.x * eyeward.y - centre.y * eyeward.x) - 0.7F * side;
    const float width = 6 + 17 * std::max(1 - before / (length(eye_) + 1), 0.0F);
    if (hasShip_ && before > -side && aside < width) return Zone::WithShip;
    return length(gap) < cells::SHIP_SURROUNDINGS ? Zone::Marked : Zone::Open;
}

bool SeaMesh::isVisible(vec2 corner, float side) const {
    const vec2 centre = corner + side / 2;
    if (distanceToSquare(eye_, corner, side) > radius_ ||
        !frustum_.meets({centre.x, 0, centre.y}, {side / 2, reach_, side / 2}))
        return false;
    // A small patch cannot stray far from the height at its middle. Most of those around the eye are below the view.
    const float stray = steepness_ * side;
    return stray > reach_ || frustum_.meets({centre.x, sea_->height(centre), centre.y}, {side / 2, stray, side / 2});
}

}  // namespace storm
