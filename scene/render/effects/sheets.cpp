#include "scene/render/effects/sheets.h"

#include "scene/render/effects/splashes.h"

namespace storm {
namespace {

using glm::dvec3;
using glm::smoothstep;

constexpr int splashColumns = 24;
constexpr int rows = 5;
using Column = std::array<SheetCorner, rows + 1>;

/// `along` runs round the splash, and `up` from the water that leaves last to the rim.
SheetCorner cornerOf(const Splash& splash, const Frame& frame, int column, int row) {
    const double along = 1.0 * column / splashColumns;
    const double up = 1.0 * row / rows;
    const Random random(splash.shape, Purpose::Fingers, column % splashColumns);
    // The rim runs out into fingers.
    const Launch launch = {along, up * random.between(0, 0.8, 1.05), 1 - up};
    const Parcel parcel = parcelOf(splash, launch, frame);
    const double progress = glm::clamp(parcel.progress, 0.0, 1.0);
    // The stem parts the two sheets, and each frays at both its ends.
    const double ends = splash.isAtBow ? smoothstep(0.5, 0.25, std::abs(along - 0.5)) *
                                             smoothstep(0.0, 0.05 + 0.2 * up, std::abs(along - 0.5))
                                       : 1;
    const double apart = smoothstep(0.5, 2.0, distance(parcel.position, frame.view.eye) / splash.size);
    const double there = ends * apart * smoothstep(0.0, 0.06, frame.clock.time - splash.startedAt);
    // It thins as it spreads, and tears from the rim down.
    const double whole = (1.1 - 0.6 * up) * random.between(1 + row, 0.8, 1.1) *
                         (1 - progress * (0.7 + 0.3 * progress)) * smoothstep(1.0, 0.75, up);
    const double drops = smoothstep(1.0, 0.8, up) * smoothstep(0.9, 0.45, progress);
    const double tiles = std::round(splash.size * (splash.isAtBow ? 1.7 : 1.0) + 1);
    return {parcel.position,
            {tiles * along, 0.75 * splash.size * up + splash.shape % 64 / 64.0},
            dvec3(drops, 0.16 * drops, whole) * there};
}

/// How high the sea stands on her at a place, in her own metres.
float waterlineAt(const Frame& frame, double x, double z) {
    return glm::clamp(static_cast<float>(-frame.sea.clearance(frame.ship.toWorld({x, 0, z}))),
                      frame.vessel->hull.keel(), frame.vessel->hull.rail(0));
}

/// The water that her bow turns aside as she makes way, from where it leaves her `side` to where it falls.
Column bowWave(const Frame& frame, double stem, double side, double along) {
    constexpr double flight = 0.8;
    const double speed = frame.preset->ship.speed;
    const double root = stem + 0.2 - frame.vessel->bowWaveLength * along;
    const double level = waterlineAt(frame, root - 0.5, side * (0.5 + 2.5 * along));
    // It throws more where it is deep in the water, and none where it is clear.
    const double vigour = smoothstep(0.6, 3.2, speed) * smoothstep(-2.4, 0.2, level);
    Column column;
    for (int row = 0; SheetCorner & corner : column) {
        const double out = 1.0 * row++ / rows;
        const double x = root - 0.3 * speed * flight * out;
        const double y = level - 0.45 + vigour * (3.9 - 1.8 * along) * out * (1 - 0.45 * out);
        // It climbs her flare before it leaves it.
        const double z = frame.vessel->hull.halfWidth(static_cast<float>(x), static_cast<float>(y)) + 0.15 +
                         1.3 * vigour * out * (0.4 + 0.6 * out);
        corner = {
            frame.ship.toWorld({x, y, side * z}),
            {4.5 * along + 1.5 * out, 2.5 * out - frame.clock.turns(2.5 / flight)},
            dvec3(1, 0.1, 0.85 - 0.85 * out) * (vigour * smoothstep(1.0, 0.5, along) * smoothstep(1.0, 0.7, out))};
    }
    return column;
}

/// Thins a sheet where it would show an edge: where it is seen from the side, and where it enters the water.
void soften(std::span<Column> sheet, const Frame& frame, const Sea& swell) {
    for (std::size_t column = 0; column < sheet.size(); ++column) {
        const Column& left = sheet[column - std::min<std::size_t>(column, 1)];
        const Column& right = sheet[std::min(column + 1, sheet.size() - 1)];
        Column& own = sheet[column];
        std::array<glm::dvec2, rows + 1> places = {};
        std::ranges::transform(own, places.begin(),
                               [](const SheetCorner& at) { return glm::dvec2(at.position.x, at.position.z); });
        const std::array water = swell.heights(places);
        for (std::size_t row = 0; row <= rows; ++row) {
            const glm::vec3 rise =
                own[std::min<std::size_t>(row + 1, rows)].position - own[row - std::min<std::size_t>(row, 1)].position;
            const dvec3 normal = cross(right[row].position - left[row].position, rise);
            const dvec3 toEye = normalize(frame.view.eye - dvec3(own[row].position));
            const double facing = std::abs(dot(normal, toEye)) / (length(normal) + 1e-6);
            own[row].opacities *=
                smoothstep(0.08, 0.55, facing) * smoothstep(-0.7, 0.2, own[row].position.y - water[row]);
        }
    }
}

void addQuads(Sheets& sheets, std::span<const Column> sheet) {
    for (std::size_t column = 1; column < sheet.size(); ++column) {
        const Column& left = sheet[column - 1];
        const Column& right = sheet[column];
        for (std::size_t row = 0; row < rows; ++row) {
            const std::array quad = {left[row], right[row], left[row + 1], right[row + 1]};
            if (std::ranges::all_of(quad, [](const SheetCorner& corner) { return corner.opacities.x < 0.02F; }))
                continue;
            for (const SheetCorner& corner : quad) sheets.push(corner);
        }
    }
}

}  // namespace

void raiseSheets(Sheets& sheets, const Frame& frame, const Frustum& frustum) {
    const Sea swell = frame.sea.smoothed(10);
    const auto raise = [&](std::span<Column> sheet) {
        soften(sheet, frame, swell);
        addQuads(sheets, sheet);
    };
    sheets.clear();
    const double stem = frame.vessel->hull.stem(waterlineAt(frame, frame.vessel->bowSample - 1, 0));
    for (const double side : {-1, 1}) {
        if (!frame.preset->ship.visible) break;
        std::array<Column, 7> sheet;
        for (double index = 0; Column & column : sheet)
            column = bowWave(frame, stem, side, index++ / (sheet.size() - 1));
        raise(sheet);
    }
    for (const Splash& splash : frame.splashes) {
        if (frame.clock.time - splash.startedAt > Splash::life / 2 ||
            !frustum.meets(splash.position, dvec3(8 + 2 * splash.size)))
            continue;
        std::array<Column, splashColumns + 1> sheet;
        for (int index = 0; Column & column : sheet) {
            for (int row = 0; SheetCorner & corner : column) corner = cornerOf(splash, frame, index, row++);
            ++index;
        }
        raise(sheet);
    }
}

}  // namespace storm
