#include "scene/export/sea_map.h"

#include <future>
#include <glm/glm.hpp>
#include <thread>

#include "scene/animation/evaluator.h"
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
        std::vector<double> xs(pixels.size());
        std::vector<double> heights(pixels.size());
        const auto pointOf = [&](std::size_t column) {
            return (glm::dvec2(column, row) + 0.5 - glm::dvec2(size_.width(), size_.height()) / 2.0) *
                   (map_.metres / size_.width());
        };
        for (std::size_t i = 0; i < xs.size(); ++i) xs[i] = pointOf(i).x;
        std::vector<double> zs(pixels.size(), pointOf(0).y);
        if (map_.kind != SeaMap::Kind::Normal) sea_.addHeights(xs, zs, heights);
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            pixels[i] = map_.kind == SeaMap::Kind::Normal
                            ? normalAt(pointOf(i))
                            : glm::dvec3(map_.kind == SeaMap::Kind::Foam ? foamAt(pointOf(i), heights[i]) : heights[i]);
        }
    }

private:
    [[nodiscard]] glm::dvec3 normalAt(glm::dvec2 point) const {
        const glm::dvec2 slope = sea_.at(point).slope;
        return normalize(glm::dvec3(-slope.x, 1, -slope.y));
    }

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

bool isPngName(const QString& path) { return path.endsWith(".png", Qt::CaseInsensitive); }

/// The usual normal map, in tangent space: red is to the right, green is up the picture, and blue is out of it.
QImage tangentSpaceMap(QSize size, const std::function<void(int, std::span<glm::vec3>)>& fillRows) {
    constexpr int rowsAtOnce = 64;
    QImage image(size, QImage::Format_RGBX64);
    if (image.isNull()) throw std::bad_alloc();
    std::vector<glm::vec3> normals;
    for (int first = 0; first < size.height(); first += rowsAtOnce) {
        normals.resize(static_cast<std::size_t>(std::min(rowsAtOnce, size.height() - first) * qsizetype{size.width()}));
        fillRows(first, normals);
        std::ranges::transform(normals, reinterpret_cast<glm::u16vec4*>(image.scanLine(first)), [](glm::vec3 normal) {
            return glm::u16vec4(round((glm::vec4(normal.x, -normal.z, normal.y, 1) + 1.0F) * 32767.5F));
        });
    }
    return image;
}

void writeMap(const MapSampler& surveyor, QSize size, const QString& path, const Progress& progress) {
    const auto width = static_cast<std::size_t>(size.width());
    const auto fillRows = [&](int firstRow, std::span<glm::vec3> rows) {
        progress(1.0 * firstRow / size.height());
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t row = next++; row * width < rows.size(); row = next++)
                surveyor.fill(firstRow + static_cast<int>(row), rows.subspan(row * width, width));
        };
        std::vector<std::future<void>> helpers;
        for (unsigned i = 1; i < std::thread::hardware_concurrency(); ++i)
            helpers.push_back(std::async(std::launch::async, work));
        work();
        for (std::future<void>& helper : helpers) helper.get();
    };
    if (isPngName(path)) return saveImage(tangentSpaceMap(size, fillRows), path);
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
    if (!path.endsWith(".exr", Qt::CaseInsensitive) && !(isPngName(path) && map.kind == SeaMap::Kind::Normal))
        refuseToWrite(path, "the name of a map must end in .exr, or for normals, in .png");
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
        if (progress) progress(0);
        evaluate(done);
        return now.waves;
    };
    const glm::dvec2 tile = glm::dvec2(1, 1.0 * request.size.height() / request.size.width()) * map.metres;
    std::string moved =
        map.tiles ? checkTile(playRange(request.preset).hasEnd() ? count : 1, termsOf, tile, start.time) : "";

    const auto writeAll = [&](const std::function<void()>& written) {
        for (int done = 0; done < count; ++done, written()) {
            const Clock clock = evaluate(done);
            writeMap({now, clock, map, request.size}, request.size, sequence ? frameName(path, first + done) : path,
                     [&](double fraction) {
                         if (progress) progress((done + fraction) / count);
                     });
        }
    };
    if (sequence)
        return QString::fromStdString(moved + " " + writeNumbered(path, frames, request.source, writeAll))
            .trimmed()
            .toStdString();
    prepareOutput(path, request.source);
    writeAll([] {});
    return moved;
}

}  // namespace storm
