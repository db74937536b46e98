#include "scene/render/effects/sheets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <glm/glm.hpp>
#include <span>

#include "scene/base/random.h"
#include "scene/render/effects/splashes.h"
#include "scene/sim/splash.h"
#include "scene/waves/sea.h"

namespace storm {
namespace {

using glm::dvec3;
using glm::smoothstep;

constexpr int splashColumns = 24;
constexpr int sheetRows = 5;
using Column = std::array<SheetVertex, sheetRows + 1>;

/// A vertex of a splash's sheet. Columns go around the splash, and rows go from its base to its rim.
SheetVertex splashCorner(const Splash& splash, const Frame& frame, int column, int row) {
    const double along = 1.0 * column / splashColumns;
    const double up = 1.0 * row / sheetRows;
    const Random random(splash.seed, Purpose::Fingers, column % splashColumns);
    // Each column has its own speed, which makes the rim jagged.
    const SplashLaunch launch = {along, up * random.between(0, 0.8, 1.05), 1 - up};
    const SplashParticle particle = splashParticleAt(splash, launch, frame);
    const double progress = glm::clamp(particle.progress, 0.0, 1.0);
    // A bow splash is two sheets, one on each side of the ship. Each fades out at both ends.
    const double endFade = splash.isAtBow ? smoothstep(0.5, 0.25, std::abs(along - 0.5)) *
                                                smoothstep(0.0, 0.05 + 0.2 * up, std::abs(along - 0.5))
                                          : 1;
    const double nearFade = smoothstep(0.5, 2.0, distance(particle.position, frame.view.eye) / splash.size);
    const double visibility = endFade * nearFade * smoothstep(0.0, 0.06, frame.clock.time - splash.startedAt);
    // It thins as it spreads, and tears from the rim down.
    const double froth = (1.1 - 0.6 * up) * random.between(1 + row, 0.8, 1.1) *
                         (1 - progress * (0.7 + 0.3 * progress)) * smoothstep(1.0, 0.75, up);
    const double drops = smoothstep(1.0, 0.8, up) * smoothstep(0.9, 0.45, progress);
    const double tiles = std::round(splash.size * (splash.isAtBow ? 1.7 : 1.0) + 1);
    return {particle.position,
            {tiles * along, 0.75 * splash.size * up + splash.seed % 64 / 64.0},
            dvec3(drops, 0.16 * drops, froth) * visibility};
}

/// The height of the water at (x, z) on the hull, in the ship's space.
float waterlineAt(const Frame& frame, double x, double z) {
    return glm::clamp(static_cast<float>(-frame.sea.clearance(frame.ship.toWorld({x, 0, z}))),
                      frame.vessel->hull.keel(), frame.vessel->hull.rail(0));
}

/// One column of the bow wave on one `side`, from where the water leaves the hull to where it falls.
Column bowWaveColumn(const Frame& frame, double stem, double side, double along) {
    constexpr double flightTime = 0.8;
    const double speed = frame.preset->ship.speed;
    const double scale = frame.vessel->sprayScale;
    const double startX = stem + 0.2 * scale - frame.vessel->bowWaveLength * along;
    const double level = waterlineAt(frame, startX - 0.5 * scale, side * (0.5 + 2.5 * along) * scale);
    // The wave is larger when the bow is deep in the water, and vanishes when the bow is above it.
    const double strength = smoothstep(0.6, 3.2, speed) * smoothstep(-2.4, 0.2, level / frame.vessel->hull.scale.y);
    Column column;
    for (std::size_t row = 0; row < column.size(); ++row) {
        const double out = static_cast<double>(row) / sheetRows;
        const double x = startX - 0.3 * scale * speed * flightTime * out;
        const double y = level - 0.45 * scale + scale * strength * (3.9 - 1.8 * along) * out * (1 - 0.45 * out);
        // The water follows the widening hull upward before it leaves it.
        const double z = frame.vessel->hull.halfWidth(static_cast<float>(x), static_cast<float>(y)) +
                         scale * (0.15 + 1.3 * strength * out * (0.4 + 0.6 * out));
        column[row] = {
            frame.ship.toWorld({x, y, side * z}),
            {4.5 * along + 1.5 * out, 2.5 * out - frame.clock.turns(2.5 / flightTime)},
            dvec3(1, 0.1, 0.85 - 0.85 * out) * (strength * smoothstep(1.0, 0.5, along) * smoothstep(1.0, 0.7, out))};
    }
    return column;
}

/// Fades a sheet where it would show a hard edge: where it is seen edge-on, and where it enters the water.
void fadeEdges(std::span<Column> sheet, const Frame& frame, const Sea& swell) {
    for (std::size_t column = 0; column < sheet.size(); ++column) {
        const Column& left = sheet[column - std::min<std::size_t>(column, 1)];
        const Column& right = sheet[std::min(column + 1, sheet.size() - 1)];
        Column& current = sheet[column];
        std::array<glm::dvec2, sheetRows + 1> points = {};
        std::ranges::transform(current, points.begin(),
                               [](const SheetVertex& at) { return glm::dvec2(at.position.x, at.position.z); });
        const std::array water = swell.heights(points);
        for (std::size_t row = 0; row <= sheetRows; ++row) {
            const glm::vec3 rise = current[std::min<std::size_t>(row + 1, sheetRows)].position -
                                   current[row - std::min<std::size_t>(row, 1)].position;
            const dvec3 normal = cross(right[row].position - left[row].position, rise);
            const dvec3 toEye = normalize(frame.view.eye - dvec3(current[row].position));
            const double facing = std::abs(dot(normal, toEye)) / (length(normal) + 1e-6);
            current[row].opacities *=
                smoothstep(0.08, 0.55, facing) * smoothstep(-0.7, 0.2, current[row].position.y - water[row]);
        }
    }
}

void addQuads(Sheets& sheets, std::span<const Column> sheet) {
    for (std::size_t column = 1; column < sheet.size(); ++column) {
        const Column& left = sheet[column - 1];
        const Column& right = sheet[column];
        for (std::size_t row = 0; row < sheetRows; ++row) {
            const std::array quad = {left[row], right[row], left[row + 1], right[row + 1]};
            if (std::ranges::all_of(quad, [](const SheetVertex& corner) { return corner.opacities.x < 0.02F; }))
                continue;
            for (const SheetVertex& corner : quad) sheets.push(corner);
        }
    }
}

}  // namespace

/// Fills `sheets` with the quads of the bow wave and of the visible splashes, four vertices for each.
void buildSheets(Sheets& sheets, const Frame& frame, const Frustum& frustum) {
    const Sea swell = frame.sea.smoothed(10);
    const auto addSheet = [&](std::span<Column> sheet) {
        fadeEdges(sheet, frame, swell);
        addQuads(sheets, sheet);
    };
    sheets.clear();
    const double stem =
        frame.vessel->hull.stem(waterlineAt(frame, frame.vessel->bowSample - frame.vessel->sprayScale, 0));
    for (const double side : {-1, 1}) {
        if (!frame.preset->ship.visible) break;
        std::array<Column, 7> sheet;
        for (std::size_t i = 0; i < sheet.size(); ++i)
            sheet[i] = bowWaveColumn(frame, stem, side, static_cast<double>(i) / (sheet.size() - 1));
        addSheet(sheet);
    }
    for (const Splash& splash : frame.splashes) {
        if (frame.clock.time - splash.startedAt > Splash::life / 2 ||
            !frustum.intersects(splash.position, dvec3(8 + 2 * splash.size)))
            continue;
        std::array<Column, splashColumns + 1> sheet;
        for (std::size_t column = 0; column < sheet.size(); ++column) {
            for (std::size_t row = 0; row <= sheetRows; ++row)
                sheet[column][row] = splashCorner(splash, frame, static_cast<int>(column), static_cast<int>(row));
        }
        addSheet(sheet);
    }
}

}  // namespace storm
