#include "scene/io/studio.h"

#include <QFileInfo>
#include <QImageWriter>
#include <cstring>

#include "scene/io/output.h"
#include "scene/io/png_text.h"
#include "scene/sim/simulation.h"

namespace storm {
namespace {

/// Tiles overlap by this many pixels, since smoothing an edge looks at its neighbours.
constexpr int overlap = 12;

/// Qt answers a failed allocation with a null image, which would be pasted as black.
QImage allocated(QImage image) {
    if (image.isNull()) throw std::bad_alloc();
    return image;
}

void paste(QImage& image, const QImage& part, QPoint at) {
    for (int row = 0; row < part.height(); ++row) {
        std::memcpy(image.scanLine(at.y() + row) + std::ptrdiff_t{3} * at.x(), part.constScanLine(row),
                    3 * static_cast<std::size_t>(part.width()));
    }
}

QByteArray imageFormatOf(const QString& path) {
    QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
    if (!QByteArrayList{"png", "jpg", "jpeg", "bmp"}.contains(format)) {
        refuseToWrite(path, "the name of a still must end in an image format: .png, .jpg or .bmp");
    }
    return format;
}

}  // namespace

Studio::Studio(int widestTile) : widestTile_(std::min(widestTile, Offscreen::longestSide())) {}

QImage Studio::shoot(const Shot& shot, const Progress& progress) {
    return shoot(Simulation(shot.preset, {shot.moment.time, shot.moment.loop}).frame(), shot, progress);
}

QImage Studio::shoot(const Frame& frame, const Shot& shot, const Progress& progress) {
    QImage image = allocated({shot.size, QImage::Format_RGB888});

    const int longest = std::max(image.width(), image.height());
    const int samples = shot.moment.supersampling;
    const int side = longest * samples <= widestTile_ ? longest : widestTile_ / 2 / samples - 2 * overlap;
    const int columns = (image.width() + side - 1) / side;
    const int tiles = columns * ((image.height() + side - 1) / side);
    for (int i = 0; i < tiles; ++i) {
        if (progress) progress(static_cast<double>(i) / tiles);
        const QRect tile = QRect(i % columns * side, i / columns * side, side, side) & image.rect();
        paste(image, allocated(drawTile(frame, shot, tile)), tile.topLeft());
    }

    Moment moment = shot.moment;
    moment.time = frame.clock.time;
    moment.quality = moment.quality.value_or(defaultQuality());
    attachShot(image, *frame.preset, moment);
    return image;
}

QImage Studio::drawTile(const Frame& frame, const Shot& shot, QRect tile) {
    const int samples = shot.moment.supersampling;
    const QRect drawn = tile.adjusted(-overlap, -overlap, overlap, overlap) & QRect({}, shot.size);
    Target target = offscreen_.target(glm::ivec2(drawn.width(), drawn.height()) * samples,
                                      shot.moment.quality.value_or(defaultQuality()));
    if (tile.size() != shot.size) {
        target.crop = {glm::ivec2(drawn.x(), shot.size.height() - 1 - drawn.bottom()) * samples,
                       glm::ivec2(shot.size.width(), shot.size.height()) * samples};
    }
    renderer_.draw(frame, target);

    QImage pixels = allocated({drawn.size() * samples, QImage::Format_RGBX8888});
    offscreen_.read({pixels.bits(), static_cast<std::size_t>(pixels.sizeInBytes())});
    pixels.mirror();
    return pixels.scaled(drawn.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .copy(tile.translated(-drawn.topLeft()))
        .convertToFormat(QImage::Format_RGB888);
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
    saveImage(Studio().shoot(shot, progress), path, progress);
}

}  // namespace storm
