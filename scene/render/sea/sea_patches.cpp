#include "scene/render/sea/sea_patches.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/glm.hpp>

#include "scene/base/fixed_list.h"
#include "scene/waves/sea.h"

namespace storm {
namespace {

using glm::vec2;

/// An estimate of the largest error in height, in metres, of a mesh with cells of this size.
double meshError(const Sea& sea, float cell) {
    double variance = 0;
    double squeezeVariance = 0;
    for (const Sea::Term& term : sea.terms()) {
        const double wavenumber = length(term.k);
        const double kept = std::max(cells::lowPassFraction(static_cast<float>(wavenumber),
                                                            cells::MORPH_STARTS * cells::SPACING_PER_CELL * cell),
                                     0.0F);
        const double sag = std::min(std::pow(wavenumber * cell, 2) / 8 * (1 + term.sharpness / 2), 1.0);
        variance += std::pow(term.amplitude * (1 - kept + kept * sag), 2) / 2;
        squeezeVariance += term.squeeze * term.squeeze / 2;
    }
    // Chop stretches the cells in a trough, and bends them at a crest.
    const double worstDeviations = 4.75 * (1 + squeezeVariance * (0.8 + 13 * squeezeVariance));
    return worstDeviations * std::sqrt(variance);
}

/// A slope that is rarely exceeded: two standard deviations.
float steepnessOf(const Sea& sea) {
    double variance = 0;
    for (const Sea::Term& term : sea.terms())
        variance += std::pow(term.amplitude * length(term.k) * (1 + term.sharpness / 2) + term.squeeze, 2) / 2;
    return static_cast<float>(2 * std::sqrt(variance));
}

float powerOfTwoAbove(float size) { return std::exp2(std::ceil(std::log2(size))); }

/// The largest cell that keeps the mesh within `tolerance`. Its size has only three significant bits, so the corners of
/// all patches are exact in a float, and neighbours agree on them.
float cellWithin(const Sea& sea, double tolerance, float minCell) {
    float cell = 2;
    while (cell > minCell && meshError(sea, cell) >= tolerance) cell -= powerOfTwoAbove(cell) / 8;
    return cell;
}

float distanceToSquare(vec2 point, vec2 corner, float side) {
    return distance(point, clamp(point, corner, corner + side));
}

/// The cells along a side of a full patch.
constexpr float fullCells = 8;

/// A patch that is larger than this many metres gets half as many cells along each side. Most of the mesh would
/// otherwise fall in a few rows of pixels at the horizon.
constexpr float maxFullPatchSide = 32;

/// Traverses the quadtree from near to far, and adds its visible leaves to the batches.
struct QuadtreeWalk {
    const Frame& frame;
    const SeaPatches::Request& request;
    const cells::CellRule& rule;
    std::span<SeaPatches::Batch> batches;
    const Sea& sea = frame.sea;
    vec2 eye = {frame.view.eye.x, frame.view.eye.z};
    /// Only the long waves, which are accurate enough for choosing patches.
    Sea swell = sea.smoothed(4 * sea.deviation());
    /// How far the waves may carry the water up and sideways.
    float reach = static_cast<float>(std::min(sea.reach(), 6 * sea.deviation()));
    float sway = static_cast<float>(3 * sea.sway());
    float steepness = steepnessOf(sea);
    /// The rest positions of the water under the ship and under each foam decal. A decal also has its radius.
    vec2 underShip = sea.at({0, 0}).rest;
    FixedList<glm::vec3, 48> underDecals = {};

    void visit(vec2 corner, float side) const {
        if (!isVisible(corner, side)) return;
        const float maxCell = cellSize(rule, std::hypot(distanceToSquare(eye, corner, side), rule.eyeHeight),
                                       distanceToSquare({0, 0}, corner, side));
        const bool isHalf = 2 * side / fullCells <= maxCell;
        if (isHalf || side / fullCells <= std::min(maxCell, rule.fastGrowthSize)) {
            add(corner, side, isHalf ? fullCells / 2 : fullCells);
            return;
        }
        const vec2 nearest = step(corner + side / 2, eye);
        for (const vec2 flip : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)})
            visit(corner + abs(nearest - flip) * (side / 2), side / 2);
    }

    void add(vec2 corner, float side, float cellsPerSide) const {
        const bool isNear = frame.preset->ship.visible && isNearShip(corner - underShip, side);
        const bool hasDecals = std::ranges::any_of(
            underDecals, [&](glm::vec3 decal) { return distanceToSquare(decal, corner, side) < decal.z; });
        // Batches are ordered so that earlier ones tend to hide later ones, which helps the early depth test.
        SeaPatches::Batch& batch =
            batches[(isNear ? 0U : 4U) + (hasDecals ? 2U : 0U) + (cellsPerSide < fullCells ? 1U : 0U)];
        batch.isNearShip = isNear;
        batch.hasDecals = hasDecals;
        batch.triangles = static_cast<std::size_t>(2 * cellsPerSide * cellsPerSide);
        batch.patches.emplace_back(corner, side / cellsPerSide);
    }

    [[nodiscard]] bool isNearShip(vec2 corner, float side) const {
        const vec2 gap = abs(clamp(vec2(0), corner, corner + side));
        const float bowWave = 3.5F * static_cast<float>(frame.vessel->sprayScale) + sway / 2;
        if (gap.x < frame.vessel->hull.halfLength() + bowWave && gap.y < frame.vessel->hull.halfBeam() + bowWave)
            return true;

        // The ship's reflection lies in a wedge from the ship toward the eye.
        const vec2 centre = corner + side / 2;
        const vec2 towardEye = normalize(eye + vec2(1e-3F, 0));
        const float alongView = dot(centre, towardEye);
        const float acrossView = std::abs(centre.x * towardEye.y - centre.y * towardEye.x) - 0.7F * side;
        return alongView > -side &&
               acrossView < 6 + (frame.vessel->radius - 2) * std::max(1 - alongView / (length(eye) + 1), 0.0F);
    }

    [[nodiscard]] bool isVisible(vec2 corner, float side) const {
        const vec2 centre = corner + side / 2;
        if (distanceToSquare(eye, corner, side) > request.radius ||
            !request.frustum.intersects({centre.x, 0, centre.y}, {side / 2 + sway, reach, side / 2 + sway}))
            return false;
        // A small patch stays close to the height at its centre, so it gets a tighter box. That culls most patches
        // around the eye, which are below the view.
        const float heightBound = steepness * (0.3F * side + 0.5F);
        const float halfWidth = side / 2 + std::min(sway, 0.6F * heightBound);
        return side > 16 || request.frustum.intersects(swell.carried(centre), {halfWidth, heightBound, halfWidth});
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

void SeaPatches::choose(const Frame& frame, const Request& request) {
    const Sea& sea = frame.sea;

    const float minCell = request.minCell;
    // All other cells come from halving or doubling this one.
    const float atShip = cellWithin(sea, request.tolerance, minCell);
    float smallest = atShip;
    while (smallest > 1.5F * minCell && meshError(sea, smallest) >= request.tolerance / 3) smallest /= 2;
    // The tolerance holds for 40 m. Waves carry water into that circle, and the smaller the cells, the sooner they
    // double outside it.
    const float shipRadius = 40 + std::max(3 * static_cast<float>(sea.sway()) - 6 * atShip, 2.0F);
    const float octave = atShip / powerOfTwoAbove(atShip);
    rule = {cells::MAX_CELL_GROWTH * request.cell,
            smallest,
            cells::MORPH_STARTS * atShip,
            static_cast<float>(std::max(frame.view.eye.y, 9.0)),
            shipRadius,
            maxFullPatchSide * octave / fullCells,
            cells::MORPH_STARTS * atShip * request.angularTolerance / request.tolerance};

    QuadtreeWalk traversal = {frame, request, rule, batches};
    for (const glm::vec3 decal : request.marked)
        traversal.underDecals.push({traversal.swell.at({decal.x, decal.y}).rest, decal.z + 1.5 + 0.5 * sea.sway()});
    for (Batch& batch : batches) batch.patches.clear();
    traversal.visit(vec2(-32768 * octave), 65536 * octave);
}

}  // namespace storm
