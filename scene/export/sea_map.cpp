#include "scene/export/sea_map.h"

#include <cmath>
#include <glm/glm.hpp>

#include "scene/animation/evaluator.h"
#include "scene/base/number_text.h"
#include "scene/base/parallel.h"
#include "scene/export/exr.h"
#include "scene/export/still.h"
#include "scene/files/atomic_file.h"
#include "scene/waves/foam_cover.h"
#include "scene/waves/sea.h"
#include "scene/waves/sea_tile.h"

namespace storm {
namespace {

/// One map at one moment.
class MapSampler {
public:
    MapSampler(Preset now, const Clock& clock, const SeaMap& map, QSize size)
        : foam_(now.foam), map_(map), size_(size), bands_(clock) {
        if (map.tiles) {
            const glm::dvec2 tile = glm::dvec2(size.width(), size.height()) * (map.metres / size.width());
            fitToTile(now.waves, tile);
            for (glm::dvec2& band : bands_.waveVectors) band = fittedTo(band, tile);
        }
        sea_.reset(now.waves, now.water.chop, clock);
    }

    void fill(int row, std::span<glm::vec3> pixels) const {
        std::vector<glm::dvec2> points(pixels.size());
        const glm::dvec2 centre = glm::dvec2(size_.width(), size_.height()) / 2.0;
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] = (glm::dvec2(i, row) + 0.5 - centre) * (map_.metres / size_.width());
        if (map_.kind == SeaMap::Kind::Normal) {
            std::ranges::transform(sea_.slopesOf(points), pixels.begin(), normalOf);
            return;
        }
        const std::vector<double> heights = sea_.heightsOf(points);
        for (std::size_t i = 0; i < pixels.size(); ++i)
            pixels[i] = glm::dvec3(map_.kind == SeaMap::Kind::Foam ? foamAt(points[i], heights[i]) : heights[i]);
    }

    [[nodiscard]] SeaMap::Kind kind() const { return map_.kind; }

private:
    /// As exported code has it.
    [[nodiscard]] double foamAt(glm::dvec2 point, double height) const {
        return crestCover(height, foam_.start, foam_.full) * bands_.at(point) * foam_.opacity;
    }

    Sea sea_;
    Foam foam_;
    SeaMap map_;
    QSize size_;
    FoamBands bands_;
};

std::string describeRange(double reach) {
    return "Black is a height of " + exactText(-reach) + " m, and white is " + exactText(reach) + " m.";
}

bool isPngName(const QString& path) { return path.endsWith(".png", Qt::CaseInsensitive); }

/// A normal map is the usual one, in tangent space: red is to the right, green is up the picture, and blue is out of
/// it. A height map is black at `-reach`, and white at `reach`.
QImage mapImage(SeaMap::Kind kind, double reach, QSize size,
                const std::function<void(int, std::span<glm::vec3>)>& fillRows) {
    constexpr int rowsAtOnce = 64;
    const bool isNormal = kind == SeaMap::Kind::Normal;
    QImage image(size, isNormal ? QImage::Format_RGBX64 : QImage::Format_Grayscale16);
    if (image.isNull()) throw std::bad_alloc();
    const auto width = static_cast<std::size_t>(size.width());
    const auto levelOf = [](double fraction) {
        return static_cast<std::uint16_t>(std::lrint(std::clamp(fraction, 0.0, 1.0) * 65535));
    };
    const auto colorOf = [&](glm::vec3 normal) {
        return glm::u16vec4(levelOf((1 + normal.x) / 2), levelOf((1 - normal.z) / 2), levelOf((1 + normal.y) / 2),
                            65535);
    };
    const auto greyOf = [&](glm::vec3 value) {
        return levelOf(kind == SeaMap::Kind::Height ? (1 + value.x / reach) / 2 : value.x);
    };
    std::vector<glm::vec3> values;
    for (int first = 0; first < size.height(); first += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, size.height() - first);
        values.resize(static_cast<std::size_t>(rows) * width);
        fillRows(first, values);
        for (int row = 0; row < rows; ++row) {
            const auto source = std::span(values).subspan(static_cast<std::size_t>(row) * width, width);
            if (isNormal) {
                std::ranges::transform(source, reinterpret_cast<glm::u16vec4*>(image.scanLine(first + row)), colorOf);
            } else {
                std::ranges::transform(source, reinterpret_cast<std::uint16_t*>(image.scanLine(first + row)), greyOf);
            }
        }
    }
    if (kind == SeaMap::Kind::Height) image.setText("Description", QString::fromStdString(describeRange(reach)));
    return image;
}

void writeMap(const MapSampler& surveyor, double reach, QSize size, const QString& path, const Progress& progress) {
    const auto width = static_cast<std::size_t>(size.width());
    const auto fillRows = [&](int firstRow, std::span<glm::vec3> rows) {
        progress({1.0 * firstRow / size.height()});
        parallelFor(rows.size() / width, [&](std::size_t row) {
            surveyor.fill(firstRow + static_cast<int>(row), rows.subspan(row * width, width));
        });
    };
    if (isPngName(path)) return saveImage(mapImage(surveyor.kind(), reach, size, fillRows), path);
    AtomicFile output(path);
    output.write([&](QIODevice& file) {
        writeExr(file, size, fillRows);
        return true;
    });
    output.publish();
}

}  // namespace

std::string exportMap(const RenderRequest& request, const SeaMap& map, const std::optional<Sequence>& sequence,
                      const QString& path, const Progress& progress) {
    if (!path.endsWith(".exr", Qt::CaseInsensitive) && !isPngName(path))
        refuseToWrite(path, "the name of a map must end in .exr or .png");
    if (sequence && !isSequenceName(path))
        refuseToWrite(path, "a sequence of maps needs a numbered name, such as f%04d.exr");
    const Sequence frames = sequence.value_or(Sequence{.seconds = 0});
    checkSequence(frames, request.preset);

    const Clock start = {request.still.time, frames.loops ? frames.loop() : request.still.loop};
    const AnimationEvaluator evaluator(request.preset, start.loop);
    Preset now = evaluator.values().unkeyed();
    const int first = frames.frames().first;
    const int count = frames.frames().second - first + 1;
    const auto evaluate = [&](int done) {
        const Clock clock = start.at(frameTime(start.time, first + done, frames.fps));
        evaluator.evaluate(now, clock.time);
        return clock;
    };
    const auto termsOf = [&](int done) {
        if (progress) progress({0});
        evaluate(done);
        return now.waves;
    };
    const glm::dvec2 tile = glm::dvec2(1, 1.0 * request.size.height() / request.size.width()) * map.metres;
    std::string notice =
        map.tiles ? checkTile(playRange(request.preset).hasEnd() ? count : 1, termsOf, tile, start.time) : "";

    // All frames share one range, whichever part of them is made now.
    double reach = 1;
    if (map.kind == SeaMap::Kind::Height && isPngName(path)) {
        for (int frame = 0; frame < (playRange(request.preset).hasEnd() ? frames.frameCount() : 1); ++frame) {
            if (progress) progress({0});
            const Clock clock = evaluate(frame - first);
            reach = std::max(reach, std::ceil(seaOf(now, clock).reach()));
        }
        notice += (notice.empty() ? "" : " ") + describeRange(reach);
    }
    const auto writeAll = [&](const std::function<void()>& written) {
        for (int done = 0; done < count; ++done, written()) {
            const Clock clock = evaluate(done);
            writeMap({now, clock, map, request.size}, reach, request.size,
                     sequence ? frameName(path, first + done) : path, [&](Completion ofMap) {
                         if (progress) progress({(done + ofMap.fraction) / count});
                     });
        }
    };
    if (sequence)
        return QString::fromStdString(notice + " " + writeNumbered(path, frames, request.inputs(), writeAll))
            .trimmed()
            .toStdString();
    prepareOutput(path, request.inputs());
    writeAll([] {});
    return notice;
}

}  // namespace storm
