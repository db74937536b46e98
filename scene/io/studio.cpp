#include "scene/io/studio.h"

#include <QFileInfo>
#include <QImageWriter>
#include <cstring>

#include "scene/io/output.h"
#include "scene/io/png_text.h"
#include "scene/sim/simulation.h"

namespace storm {
namespace {

/// Tiles overlap by this many pixels, since filters look at their neighbours.
constexpr int overlap = 12;
constexpr int narrowestTile = 256;

/// Bloom reaches beyond a tile, so it comes from a small picture of the whole.
Target smallPictureOf(const Target& whole) {
    const glm::dvec2 size = whole.size;
    Target small = {ceil(size * std::min(640 / std::max(size.x, size.y), 1.0)), whole.detail};
    small.detail.filmSamples = 1;
    return small;
}

QByteArray imageFormatOf(const QString& path) {
    QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
    if (!QByteArrayList{"png", "jpg", "jpeg", "bmp"}.contains(format)) {
        refuseToWrite(path, "the name of a still must end in an image format: .png, .jpg or .bmp");
    }
    return format;
}

}  // namespace

Studio::Studio(const std::string& device, int widestTile)
    : context_(device), widestTile_(std::min(widestTile, longestDriverSide())) {}

QImage Studio::shoot(const Shot& shot, const Progress& progress) {
    return shoot(Simulation(shot.preset, {shot.moment.time, shot.moment.loop}).frame(), shot, progress);
}

QImage Studio::shoot(const Frame& frame, const Shot& shot, const Progress& progress) {
    QImage image(shot.size, QImage::Format_RGB888);
    if (image.isNull()) throw std::bad_alloc();
    Moment moment = shot.moment;
    moment.time = frame.clock.time;
    moment.quality = moment.quality.value_or(Quality::High);
    const Target whole = {
        {image.width(), image.height()}, detailOf(*moment.quality), {}, moment.supersampling, moment.fps};

    const int longest = std::max(image.width(), image.height());
    for (;;) {
        try {
            drawTiles(frame, whole, image, progress);
            break;
        } catch (const DriverOutOfMemory&) {
            widestTile_ = std::min(widestTile_, longest) / 2;
            if (widestTile_ < narrowestTile) throw;
        }
    }
    attachShot(image, *frame.preset, moment);
    return image;
}

void Studio::drawTiles(const Frame& frame, const Target& whole, QImage& image, const Progress& progress) {
    const Grade& grade = frame.preset->grade;
    const int longest = std::max(image.width(), image.height());
    const bool isTiled = longest > widestTile_;
    if (isTiled) {
        renderer_.expose(frame, smallPictureOf(whole), 0);
        renderer_.spreadGlow(grade);
    }

    const int side = isTiled ? widestTile_ / 2 - 2 * overlap : longest;
    const int columns = (image.width() + side - 1) / side;
    const int tiles = columns * ((image.height() + side - 1) / side);
    for (int i = 0; i < tiles; ++i) {
        const QRect tile = QRect(i % columns * side, i / columns * side, side, side) & image.rect();
        const QRect drawn = tile.adjusted(-overlap, -overlap, overlap, overlap) & image.rect();
        Target target = whole;
        target.size = {drawn.width(), drawn.height()};
        target.crop = {{drawn.x(), image.height() - 1 - drawn.bottom()}, whole.size};
        for (int step = 0; step < target.steps(); ++step) {
            // A driver would otherwise queue them all, and Cancel would wait for them.
            if (step > 0) awaitDriver();
            if (progress) progress((i + 1.0 * step / target.steps()) / tiles);
            renderer_.expose(frame, target, step);
        }
        if (!isTiled) renderer_.spreadGlow(grade);
        renderer_.develop(grade, target, offscreen_.framebuffer(target.size));
        copyOut(drawn, tile, image);
    }
}

void Studio::copyOut(QRect drawn, QRect tile, QImage& image) {
    const auto width = static_cast<std::size_t>(drawn.width());
    pixels_.resize(4 * width * static_cast<std::size_t>(drawn.height()));
    offscreen_.read(pixels_);
    for (int y = tile.top(); y <= tile.bottom(); ++y) {
        const std::uint8_t* from = &pixels_[4 * (width * static_cast<std::size_t>(drawn.bottom() - y) +
                                                 static_cast<std::size_t>(tile.x() - drawn.x()))];
        std::uint8_t* to = image.scanLine(y) + std::ptrdiff_t{3} * tile.x();
        for (int x = 0; x < tile.width(); ++x, from += 4, to += 3) std::memcpy(to, from, 3);
    }
}

void saveImage(const QImage& image, const QString& path, const Progress& progress) {
    constexpr int jpegQuality = 92;
    Draft draft(path);
    draft.write([&](QIODevice& file) {
        QImageWriter writer(&file, imageFormatOf(path));
        const bool isPng = writer.format() == "png";
        if (!isPng) writer.setQuality(jpegQuality);
        // A view of the same pixels has no text, which only a PNG can give back.
        const QImage bare(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format());
        return writer.write(isPng ? image : bare);
    });
    if (progress) progress(1);
    draft.publish();
}

void exportStill(const Shot& shot, const QString& path, const Progress& progress) {
    imageFormatOf(path);
    prepareOutput(path, shot.source);
    saveImage(Studio(shot.device).shoot(shot, progress), path, progress);
}

}  // namespace storm
