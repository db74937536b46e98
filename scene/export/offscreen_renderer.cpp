#include "scene/export/offscreen_renderer.h"

#include <cstring>

#include "scene/export/panorama.h"
#include "scene/files/png_text.h"
#include "scene/sim/simulation.h"

namespace storm {
namespace {

/// Tiles overlap by this many pixels, since filters look at their neighbours.
constexpr int overlap = 12;
constexpr int narrowestTile = 256;
/// Bloom reaches beyond a tile, so it comes from a picture of the whole that is this small.
constexpr int glowSide = 640;

RenderSettings settingsOf(const RenderRequest& request) {
    return {.size = {request.size.width(), request.size.height()},
            .quality = settingsFor(request.still.quality.value_or(Quality::High)),
            .supersampling = request.still.supersampling,
            .fps = request.still.fps,
            .bits = request.depth == PixelFormat::Graded16 ? 10 : 8};
}

RenderSettings smallPictureOf(const RenderSettings& whole) {
    const glm::dvec2 size = whole.size;
    RenderSettings small = {ceil(size * std::min(glowSide / std::max(size.x, size.y), 1.0)), whole.quality};
    small.quality.filmSamples = 1;
    return small;
}

QImage blankImage(QSize size, PixelFormat depth) {
    QImage image(size, std::array{QImage::Format_RGB888, QImage::Format_RGBX64,
                                  QImage::Format_RGBX16FPx4}[static_cast<std::size_t>(depth)]);
    if (image.isNull()) throw std::bad_alloc();
    return image;
}

std::span<std::uint16_t> halvesOf(QImage& image) {
    return {reinterpret_cast<std::uint16_t*>(image.bits()), static_cast<std::size_t>(image.sizeInBytes()) / 2};
}

}  // namespace

OffscreenRenderer::OffscreenRenderer(const std::string& device, int widestTile)
    : context_(device), widestTile_(std::min(widestTile, longestDriverSide())) {}

QImage OffscreenRenderer::render(const RenderRequest& request, const Progress& progress) {
    Simulation simulation(request.preset, request.still.clock());
    simulation.setView(request.still.view);
    return render(simulation.frame(), request, progress);
}

QImage OffscreenRenderer::render(const Frame& frame, const RenderRequest& request, const Progress& progress) {
    StillSettings still = request.still;
    still.time = frame.clock.time;
    still.quality = still.quality.value_or(Quality::High);
    const RenderSettings whole = settingsOf(request);
    for (;;) {
        try {
            QImage image = still.isPanorama ? drawSphere(frame, whole, request.depth, progress)
                                            : drawView(frame, whole, request.depth, progress);
            if (request.depth == PixelFormat::Graded8) embedPreset(image, request.preset, still);
            return image;
        } catch (const DriverOutOfMemory&) {
            widestTile_ = std::min(widestTile_, std::max(whole.size.x, whole.size.y)) / 2;
            if (widestTile_ < narrowestTile) throw;
        }
    }
}

Layers OffscreenRenderer::layersOf(const Frame& frame, const RenderRequest& request) {
    if (request.still.isPanorama) return {};
    return request.hasLayers ? renderLayers(renderer_, frame, settingsOf(request)) : Layers{frame.view};
}

QImage OffscreenRenderer::assemble(const RenderSettings& whole, PixelFormat depth, const Grade& grade,
                                   const std::function<void(const Tile&)>& light) {
    QImage image = blankImage({whole.size.x, whole.size.y}, depth);
    const int longest = std::max(image.width(), image.height());
    const int side = isTiled(whole) ? std::min(widestTile_, 2048) / 2 - 2 * overlap : longest;
    const int columns = (image.width() + side - 1) / side;
    const int count = columns * ((image.height() + side - 1) / side);
    for (int i = 0; i < count; ++i) {
        const QRect kept = QRect(i % columns * side, i / columns * side, side, side) & image.rect();
        Tile tile = {whole, kept.adjusted(-overlap, -overlap, overlap, overlap) & image.rect(), i, count};
        tile.target.size = {tile.area.width(), tile.area.height()};
        tile.target.crop = {{tile.area.x(), image.height() - 1 - tile.area.bottom()}, whole.size};
        light(tile);

        QImage drawn(tile.area.size(), depth == PixelFormat::Graded8 ? QImage::Format_RGBX8888 : image.format());
        if (drawn.isNull()) throw std::bad_alloc();
        if (depth == PixelFormat::LinearHalf) {
            renderer_.readHdr(halvesOf(drawn));
        } else {
            Offscreen& offscreen = depth == PixelFormat::Graded16 ? deep_ : offscreen_;
            renderer_.postProcess(grade, tile.target, offscreen.framebuffer(tile.target.size));
            offscreen.read({drawn.bits(), static_cast<std::size_t>(drawn.sizeInBytes())});
        }
        drawn.convertTo(image.format());
        const qsizetype bytes = image.depth() / 8;
        for (int y = kept.top(); y <= kept.bottom(); ++y)
            std::memcpy(image.scanLine(y) + bytes * kept.x(),
                        drawn.constScanLine(tile.area.bottom() - y) + bytes * (kept.x() - tile.area.x()),
                        static_cast<std::size_t>(bytes * kept.width()));
    }
    return image;
}

bool OffscreenRenderer::isTiled(const RenderSettings& whole) const {
    return std::max(whole.size.x, whole.size.y) > (whole.face ? std::min(widestTile_, 1024) : widestTile_);
}

QImage OffscreenRenderer::drawView(const Frame& frame, const RenderSettings& whole, PixelFormat depth,
                                   const Progress& progress) {
    const Grade& grade = frame.preset->grade;
    if (isTiled(whole) && depth != PixelFormat::LinearHalf) {
        renderer_.renderSlice(frame, smallPictureOf(whole));
        renderer_.renderBloom(grade);
    }
    return assemble(whole, depth, grade, [&](const Tile& tile) {
        for (int sample = 0; sample < tile.target.samples(); ++sample) {
            // A driver would otherwise queue them all, and Cancel would wait for them.
            if (sample > 0) awaitDriver();
            if (progress) progress({(tile.index + 1.0 * sample / tile.target.samples()) / tile.count});
            renderer_.renderSlice(frame, tile.target, {sample});
        }
        if (!isTiled(whole) && depth != PixelFormat::LinearHalf) renderer_.renderBloom(grade);
    });
}

QImage OffscreenRenderer::drawSphere(const Frame& frame, const RenderSettings& whole, PixelFormat depth,
                                     const Progress& progress) {
    QImage sphere = blankImage({whole.size.x, whole.size.y}, PixelFormat::LinearHalf);
    for (int face = 0; face < 6; ++face) {
        RenderSettings target = whole;
        target.size = glm::ivec2(faceSideFor(sphere.size()));
        target.face = face;
        if (depth == PixelFormat::LinearHalf)
            target.hdriPixelAngle = tau / std::min(sphere.width(), 2 * sphere.height());
        pasteFace(sphere,
                  drawView(frame, target, PixelFormat::LinearHalf,
                           [&](Completion done) {
                               if (progress) progress({(face + done.fraction) / 6});
                           }),
                  face);
    }
    if (depth == PixelFormat::LinearHalf) return sphere;

    // A sphere has no corners to darken.
    Grade grade = frame.preset->grade;
    grade.vignette = 0;
    const auto upload = [&](QImage light) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
        light.flip();
#else
        light.mirror();
#endif
        renderer_.setHdr({light.width(), light.height()}, halvesOf(light));
    };
    upload(shrunk(sphere, glowSide));
    renderer_.renderBloom(grade, true);
    return assemble(whole, depth, grade, [&](const Tile& tile) { upload(sphere.copy(tile.area)); });
}

}  // namespace storm
