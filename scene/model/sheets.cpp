#include "scene/model/sheets.h"

#include "scene/model/splashes.h"

namespace storm {
namespace {

using glm::smoothstep;

constexpr int columns = 24;
constexpr int rows = 5;

/// `along` runs round the splash, and `up` from the water that leaves last to the rim.
SheetCorner cornerOf(const Splash& splash, const Frame& frame, int column, int row) {
    const double along = 1.0 * column / columns;
    const double up = 1.0 * row / rows;
    const Random random(splash.shape, Purpose::Splash, -1 - column % columns);
    // The rim runs out into fingers.
    const Parcel parcel =
        parcelOf(splash, {.along = along, .vigour = up * random.between(0, 0.7, 1.05), .lateness = 1 - up}, frame);
    const double progress = glm::clamp(parcel.progress, 0.0, 1.0);
    const double ends = splash.isAtBow ? smoothstep(0.5, 0.3, std::abs(along - 0.5)) : 1;
    const double apart = smoothstep(0.5, 2.0, distance(parcel.position, frame.view.eye) / splash.size);
    const double there = ends * apart * smoothstep(0.0, 0.06, frame.clock.time - splash.startedAt);
    // It thins as it spreads, and tears from the rim down.
    const double whole = (1.15 - 0.6 * up) * (1 - progress * (0.5 + 0.5 * progress)) * smoothstep(1.0, 0.75, up);
    const double drops = smoothstep(1.0, 0.8, up) * smoothstep(1.0, 0.6, progress);
    const double tiles = std::round(splash.size * (splash.isAtBow ? 1.0 : 0.7) + 1);
    return {parcel.position,
            {tiles * along, 0.36 * splash.size * up + splash.shape % 64 / 64.0},
            glm::dvec3(drops, 0.12 * drops, whole) * there};
}

void raise(Sheets& sheets, const Splash& splash, const Frame& frame) {
    std::array<std::array<SheetCorner, rows + 1>, 2> edges = {};
    for (int column = 0; column <= columns; ++column) {
        auto& [left, right] = edges;
        left = right;
        for (int row = 0; SheetCorner & corner : right) corner = cornerOf(splash, frame, column, row++);
        for (std::size_t row = 0; column > 0 && row < rows; ++row) {
            const std::array quad = {left[row], right[row], left[row + 1], right[row + 1]};
            if (std::ranges::all_of(quad, [](const SheetCorner& corner) { return corner.opacities.x == 0; })) continue;
            for (const SheetCorner& corner : quad) sheets.push(corner);
        }
    }
}

}  // namespace

void raiseSheets(Sheets& sheets, const Frame& frame, const Frustum& frustum) {
    sheets.clear();
    for (const Splash& splash : frame.splashes) {
        if (frame.clock.time - splash.startedAt < Splash::life / 2 &&
            frustum.meets(splash.position, glm::dvec3(8 + 2 * splash.size)))
            raise(sheets, splash, frame);
    }
}

}  // namespace storm
