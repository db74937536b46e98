#include "scene/render/sea/sea_patches.h"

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
    const double worstDeviations = 4.75 * (1 + squeezeVariance * (0.8 + 13 * squeezeVariance));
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
    const Frame& frame;
    const SeaPatches::Wanted& wanted;
    const cells::CellRule& rule;
    std::span<SeaPatches::Batch> batches;
    /// The cells along a side of a full patch.
    float fullCells;

    const Sea& sea = frame.sea;
    vec2 eye = {frame.view.eye.x, frame.view.eye.z};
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

    void add(vec2 corner, float side, float across) const {
        const bool isNear = frame.preset->ship.visible && isWithShip(corner - underShip, side);
        const bool isMarked = std::ranges::any_of(
            underMarks, [&](glm::vec3 mark) { return distanceToSquare(mark, corner, side) < mark.z; });
        // In the order in which they are most likely to hide each other.
        SeaPatches::Batch& batch = batches[(isNear ? 0U : 4U) + (isMarked ? 2U : 0U) + (across < fullCells ? 1U : 0U)];
        batch.isWithShip = isNear;
        batch.isMarked = isMarked;
        batch.triangles = static_cast<std::size_t>(2 * across * across);
        batch.patches.emplace_back(corner, side / across);
    }

    [[nodiscard]] bool isWithShip(vec2 corner, float side) const {
        const vec2 gap = abs(clamp(vec2(0), corner, corner + side));
        const float bowWave = 3.5F + sway / 2;
        if (gap.x < frame.vessel->hull.bow() + bowWave && gap.y < frame.vessel->hull.halfBeam() + bowWave) return true;

        // Her image lies in a wedge from her toward the eye.
        const vec2 centre = corner + side / 2;
        const vec2 eyeward = normalize(eye + vec2(1e-3F, 0));
        const float before = dot(centre, eyeward);
        const float aside = std::abs(centre.x * eyeward.y - centre.y * eyeward.x) - 0.7F * side;
        return before > -side && aside < 6 + 17 * std::max(1 - before / (length(eye) + 1), 0.0F);
    }

    [[nodiscard]] bool isVisible(vec2 corner, float side) const {
        const vec2 centre = corner + side / 2;
        if (distanceToSquare(eye, corner, side) > wanted.radius ||
            !wanted.frustum.meets({centre.x, 0, centre.y}, {side / 2 + sway, reach, side / 2 + sway}))
            return false;
        // A small patch cannot stray far from the height at its middle. Most of those around the eye are below the
        // view.
        const float stray = steepness * (0.3F * side + 0.5F);
        const float across = side / 2 + std::min(sway, 0.6F * stray);
        return side > 16 || wanted.frustum.meets(swell.carried(centre), {across, stray, across});
    }
};

}  // namespace

PatchGrid::PatchGrid() {
    constexpr std::uint32_t row = 9;
    for (std::uint32_t at = 0; at < row * row; ++at) points.emplace_back(at % row, at / row);
    for (std::uint32_t edge = 0; edge + 1 < row; ++edge) {
        for (std::uint32_t step = 0; step <= 2 * edge; ++step) {
            const std::uint32_t at = std::min(step, edge) + row * std::min(2 * edge - step, edge);
            corners.insert(corners.end(), {at, at + row, at + row + 1, at, at + row + 1, at + 1});
        }
    }
}

void SeaPatches::choose(const Frame& frame, const Wanted& wanted) {
    const Sea& sea = frame.sea;
    const float fullCells = wanted.cell > 1 ? 4 : 8;
    const float least = wanted.cell < 1 ? 0.125F : 0.5F;
    // All other cells come from halving or doubling this one.
    const float atShip = cellWithin(sea, wanted.tolerance, least);
    float smallest = atShip;
    while (smallest > 1.5F * least && strayOf(sea, smallest) >= wanted.tolerance / 3) smallest /= 2;
    // The tolerance holds for 40 m. Waves carry water into that circle, and the smaller the cells, the sooner they
    // double outside it.
    const float shipRadius = 40 + std::max(3 * static_cast<float>(sea.sway()) - 6 * atShip, 2.0F);
    const float octave = atShip / powerOfTwoAbove(atShip);
    rule = {cells::MOST_GROWTH * wanted.cell,
            smallest,
            cells::MORPH_STARTS * atShip,
            static_cast<float>(std::max(frame.view.eye.y, 9.0)),
            shipRadius,
            largestFullSide * octave / fullCells};

    Walk walk = {frame, wanted, rule, batches, fullCells};
    for (const glm::vec3 mark : wanted.marked)
        walk.underMarks.push({walk.swell.at({mark.x, mark.y}).rest, mark.z + 1.5 + 0.5 * sea.sway()});
    for (Batch& batch : batches) batch.patches.clear();
    walk.visit(vec2(-32768 * octave), 65536 * octave);
}

}  // namespace storm
