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

/// A slope that little of the sea exceeds.
float steepnessOf(const Sea& sea) {
    double variance = 0;
    for (const Sea::Term& term : sea.terms())
        variance += std::pow(term.amplitude * length(term.k) * (1 + term.sharpness / 2) + term.squeeze, 2) / 2;
    return static_cast<float>(2 * std::sqrt(variance));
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

/// Larger patches than this many metres never have all their cells, which lets those grow twice as fast. Most of the
/// mesh would otherwise fill a few rows of pixels.
constexpr float largestFullSide = 32;

/// Walks down the quadtree, near to far.
struct Walk {
    const SceneBlock& scene;
    const Sea& sea;
    const cells::CellRule& rule;
    std::span<SeaMesh::Batch> batches;
    /// The cells along a side of a full patch.
    float fullCells;

    vec2 eye = {scene.eye.x, scene.eye.z};
    Frustum frustum{scene.viewProjection};
    /// Near enough to the sea for choosing patches.
    Sea swell = sea.smoothed(4 * sea.deviation());
    /// How far the waves may carry the water up and sideways.
    float reach = static_cast<float>(std::min(sea.reach(), 6 * sea.deviation()));
    float sway = static_cast<float>(3 * sea.sway());
    float steepness = steepnessOf(sea);
    /// The places of rest of the water that is under the ship, and under the marks, with their radii.
    vec2 underShip = sea.at({0, 0}).rest;
    FixedList<glm::vec3, 48> underMarks = {};

    void visit(vec2 corner, float side) const {
        if (!isVisible(corner, side)) return;
        const float largest = cellSize(rule, std::hypot(distanceToSquare(eye, corner, side), rule.eyeHeight),
                                       distanceToSquare({0, 0}, corner, side));
        const bool isHalf = 2 * side / fullCells <= largest;
        if (isHalf || side / fullCells <= std::min(largest, rule.largestNear))
            return add(corner, side, isHalf ? fullCells / 2 : fullCells);
        const vec2 nearest = step(corner + side / 2, eye);
        for (const vec2 flip : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)})
            visit(corner + abs(nearest - flip) * (side / 2), side / 2);
    }

    void add(vec2 corner, float side, float cells) const {
        const bool isNear = scene.shipShown > 0 && isWithShip(corner - underShip, side);
        const bool isMarked = std::ranges::any_of(
            underMarks, [&](glm::vec3 mark) { return distanceToSquare(mark, corner, side) < mark.z; });
        // In the order in which they are most likely to hide each other.
        SeaMesh::Batch& batch = batches[(isNear ? 0U : 4U) + (isMarked ? 2U : 0U) + (cells < fullCells ? 1U : 0U)];
        batch.isWithShip = isNear;
        batch.isMarked = isMarked;
        batch.triangles = static_cast<std::size_t>(2 * cells * cells);
        batch.patches.emplace_back(corner, side / cells);
    }

    [[nodiscard]] bool isWithShip(vec2 corner, float side) const {
        const vec2 gap = abs(clamp(vec2(0), corner, corner + side));
        const float bowWave = 3.5F + sway / 2;
        if (gap.x < hull::BOW + bowWave && gap.y < hull::HALF_BEAM + bowWave) return true;

        // Her image lies in a wedge from her toward the eye.
        const vec2 centre = corner + side / 2;
        const vec2 eyeward = normalize(eye + vec2(1e-3F, 0));
        const float before = dot(centre, eyeward);
        const float aside = std::abs(centre.x * eyeward.y - centre.y * eyeward.x) - 0.7F * side;
        return before > -side && aside < 6 + 17 * std::max(1 - before / (length(eye) + 1), 0.0F);
    }

    [[nodiscard]] bool isVisible(vec2 corner, float side) const {
        const vec2 centre = corner + side / 2;
        if (distanceToSquare(eye, corner, side) > scene.seaRadius ||
            !frustum.meets({centre.x, 0, centre.y}, {side / 2 + sway, reach, side / 2 + sway}))
            return false;
        // A small patch cannot stray far from the height at its middle. Most of those around the eye are below the
        // view.
        const float stray = steepness * (0.3F * side + 0.5F);
        const float across = side / 2 + std::min(sway, 0.6F * stray);
        return side > 16 || frustum.meets(swell.carried(centre), {across, stray, across});
    }
};

}  // namespace

SeaMesh::SeaMesh() {
    // The cells come in ever larger squares, so that the first of them make a smaller grid.
    constexpr auto up = static_cast<std::uint32_t>(cells::POINTS_IN_ROW);
    std::vector<std::uint32_t> corners;
    for (std::uint32_t edge = 0; edge + 1 < up; ++edge) {
        for (std::uint32_t step = 0; step <= 2 * edge; ++step) {
            const std::uint32_t at = std::min(step, edge) + up * std::min(2 * edge - step, edge);
            corners.insert(corners.end(), {at, at + up, at + up + 1, at, at + up + 1, at + 1});
        }
    }
    grid_.index(corners);
    glVertexAttribDivisor(0, 1);
}

void SeaMesh::select(const SceneBlock& scene, const Sea& sea, const Detail& detail, std::span<const glm::vec3> marked) {
    const float fullCells = detail.seaCell > 1 ? 4 : 8;
    const float least = detail.seaCell < 1 ? 0.125F : 0.5F;
    // All other cells come from halving or doubling this one.
    const float atShip = cellWithin(sea, detail.seaTolerance, least);
    float smallest = atShip;
    while (smallest > 1.5F * least && strayOf(sea, smallest) >= detail.seaTolerance / 3) smallest /= 2;
    const float octave = atShip / powerOfTwoAbove(atShip);
    rule_ = {cells::MOST_GROWTH * detail.seaCell, smallest, cells::MORPH_STARTS * atShip, std::max(scene.eye.y, 9.0F),
             largestFullSide * octave / fullCells};

    Walk walk = {scene, sea, rule_, batches_, fullCells};
    for (const glm::vec3 mark : marked)
        walk.underMarks.push({walk.swell.at({mark.x, mark.y}).rest, mark.z + 1.5 + 0.5 * sea.sway()});
    for (Batch& batch : batches_) batch.patches.clear();
    walk.visit(vec2(-32768 * octave), 65536 * octave);
}

void SeaMesh::bind(const gl::Program& program) const {
    program.set("cellRule", glm::vec4(rule_.perMetre, rule_.smallest, rule_.atShip, rule_.eyeHeight));
    program.set("largestNearCell", rule_.largestNear);
}

void SeaMesh::draw(Painter& painter, const Batch& batch) const {
    gl::fill(GL_ARRAY_BUFFER, grid_.vertices, batch.patches, GL_STREAM_DRAW);
    painter.draw(grid_.array, batch.triangles, true, 0, batch.patches.size());
}

}  // namespace storm
