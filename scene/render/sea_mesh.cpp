#include "scene/render/sea_mesh.h"

namespace storm {
namespace {

using glm::vec2;

/// How far a mesh of such cells may stray from this sea.
double strayOf(const Sea& sea, float cell) {
    double variance = 0;
    double squeezeVariance = 0;
    for (const Sea::Term& term : sea.terms()) {
        const double wavenumber = length(term.k);
        const double kept = std::max(
            cells::shareKept(static_cast<float>(wavenumber), cells::MORPH_STARTS * cells::SPACING_IN_CELL * cell),
            0.0F);
        const double sag = std::min(std::pow(wavenumber * cell, 2) / 8 * (1 + term.sharpness / 2), 1.0);
        variance += std::pow(term.amplitude * (1 - kept + kept * sag), 2) / 2;
        squeezeVariance += term.squeeze * term.squeeze / 2;
    }
    // Chop stretches the cells in a trough, and bends them at a crest.
    const double worstDeviations = 4.75 * (1 + squeezeVariance * (1.5 + 5 * squeezeVariance));
    return worstDeviations * std::sqrt(variance);
}

float powerOfTwoAbove(float size) { return std::exp2(std::ceil(std::log2(size))); }

/// The largest cell that keeps the mesh within `tolerance`. It has three binary digits, so that the corners of all
/// patches are exact in a float, and neighbours agree on them.
float cellWithin(const Sea& sea, double tolerance, float least) {
    float cell = 2;
    while (cell > least && strayOf(sea, cell) >= tolerance) cell -= powerOfTwoAbove(cell) / 8;
    return cell;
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

void SeaMesh::select(const SceneBlock& scene, const Sea& sea, const Detail& detail, std::span<const glm::vec3> marked) {
    markedAtRest_.clear();
    swell_ = sea.smoothed(4 * sea.deviation());
    for (const glm::vec3 mark : marked)
        markedAtRest_.push({swell_.at({mark.x, mark.y}).rest, mark.z + 1.5 + 0.5 * sea.sway()});
    eye_ = {scene.eye.x, scene.eye.z};
    double slopeVariance = 0;
    for (const Sea::Term& term : sea.terms())
        slopeVariance += std::pow(term.amplitude * length(term.k) * (1 + term.sharpness / 2) + term.squeeze, 2) / 2;
    steepness_ = static_cast<float>(2 * std::sqrt(slopeVariance));
    reach_ = static_cast<float>(std::min(sea.reach(), 6 * sea.deviation()));
    sway_ = static_cast<float>(3 * sea.sway());
    underShip_ = sea.at({0, 0}).rest;
    radius_ = scene.seaRadius;
    hasShip_ = scene.shipShown > 0;
    fullCells_ = detail.seaCell > 1 ? 4 : 8;
    const float least = detail.seaCell < 1 ? 0.125F : 0.5F;
    // All other cells come from halving or doubling this one.
    const float atShip = cellWithin(sea, detail.seaTolerance, least);
    float smallest = atShip;
    while (smallest > 1.5F * least && strayOf(sea, smallest) >= detail.seaTolerance / 3) smallest /= 2;
    const float octave = atShip / powerOfTwoAbove(atShip);
    largestFullSide_ = 32 * octave;
    rule_ = {cells::MOST_GROWTH * detail.seaCell, smallest, cells::MORPH_STARTS * atShip, std::max(scene.eye.y, 9.0F),
             largestFullSide_ / static_cast<float>(fullCells_)};
    frustum_ = Frustum(scene.viewProjection);
    for (auto& [full, half] : zones_) {
        full.cellsPerSide = fullCells_;
        half.cellsPerSide = fullCells_ / 2;
        full.patches.clear();
        half.patches.clear();
    }
    const float worldSide = 65536 * octave;
    visit(vec2(-worldSide / 2), worldSide);
}

void SeaMesh::visit(vec2 corner, float side) {
    if (!isVisible(corner, side)) return;
    const float largest = cellSizeOver(corner, side);
    const float cell = side / static_cast<float>(fullCells_);
    const bool isHalf = 2 * cell <= largest;
    if (isHalf || (cell <= largest && side <= largestFullSide_)) {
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
    const bool isMarked = std::ranges::any_of(
        markedAtRest_, [&](glm::vec3 mark) { return distanceToSquare(mark, corner, side) < mark.z; });
    if (isWithShip(corner, side)) return isMarked ? Zone::WithShipMarked : Zone::WithShip;
    return isMarked ? Zone::OpenMarked : Zone::Open;
}

bool SeaMesh::isWithShip(vec2 corner, float side) const {
    corner -= underShip_;
    const vec2 gap = abs(clamp(vec2(0), corner, corner + side));
    const vec2 centre = corner + side / 2;
    const float bowWave = 3.5F + sway_ / 2;
    if (hasShip_ && gap.x < hull::BOW + bowWave && gap.y < hull::HALF_BEAM + bowWave) return true;

    // Her image lies in a wedge from her toward the eye.
    const vec2 eyeward = normalize(eye_ + vec2(1e-3F, 0));
    const float before = dot(centre, eyeward);
    const float aside = std::abs(centre.x * eyeward.y - centre.y * eyeward.x) - 0.7F * side;
    const float width = 6 + 17 * std::max(1 - before / (length(eye_) + 1), 0.0F);
    return hasShip_ && before > -side && aside < width;
}

bool SeaMesh::isVisible(vec2 corner, float side) const {
    const vec2 centre = corner + side / 2;
    if (distanceToSquare(eye_, corner, side) > radius_ ||
        !frustum_.meets({centre.x, 0, centre.y}, {side / 2 + sway_, reach_, side / 2 + sway_}))
        return false;
    // A small patch cannot stray far from the height at its middle. Most of those around the eye are below the view.
    const float stray = steepness_ * (0.3F * side + 0.5F);
    const float across = side / 2 + std::min(sway_, 0.6F * stray);
    return side > 16 || frustum_.meets(swell_.carried(centre), {across, stray, across});
}

}  // namespace storm
