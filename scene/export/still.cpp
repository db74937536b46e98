#include "scene/export/still.h"

#include <QBuffer>
#include <QImageWriter>

#include "scene/export/exr.h"
#include "scene/export/file_formats.h"
#include "scene/export/offscreen_renderer.h"
#include "scene/export/panorama.h"
#include "scene/files/atomic_file.h"
#include "scene/sim/simulation.h"

namespace storm {
namespace {

QByteArray imageFormatOf(const QString& path) {
    if (!isNameOf(FileFormat::Kind::Still, path))
        refuseToWrite(path,
                      "the name of a still must end in an image format: " + listSuffixes(FileFormat::Kind::Still));
    return formatOf(path)->suffix;
}

bool encodeImage(QIODevice& file, const QImage& image, const QByteArray& format) {
    constexpr int jpegQuality = 92;
    // Qt's numbers for zlib's levels 1 and 3. Its default of 6 takes three times as long as 3, for a file 3% smaller.
    constexpr int leastEffort = 11;
    constexpr int lowEffort = 35;
    QImageWriter writer(&file, format);
    if (format != "png") writer.setQuality(jpegQuality);
    // The low bits of a 16-bit map are noise, on which more effort gains nothing.
    const bool isDeep = image.format() == QImage::Format_RGBX64 || image.format() == QImage::Format_Grayscale16;
    writer.setCompression(isDeep ? leastEffort : lowEffort);
    // A view of the same pixels has no text, which only a PNG can give back.
    const QImage bare(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format());
    return writer.write(format == "png" ? image : bare);
}

}  // namespace

void saveImage(const QImage& image, const QString& path, bool isPanorama, const Progress& progress,
               const Layers& layers) {
    const QByteArray format = imageFormatOf(path);
    AtomicFile output(path);
    output.write([&](QIODevice& file) {
        if (format == "exr") writeExr(file, image, isPanorama, layers);
        if (format == "exr") return true;
        if (!isPanorama) return encodeImage(file, image, format);
        QBuffer plain;
        return encodeImage(plain, image, format) && file.write(taggedAsPanorama(plain.data(), image.size())) > 0;
    });
    if (progress) progress({1});
    output.publish();
}

void exportStill(RenderRequest request, const QString& path, const Progress& progress) {
    imageFormatOf(path);
    prepareOutput(path, request.inputs());
    request.depth = formatOf(path)->depth;
    Simulation simulation(request.preset, request.still.clock());
    simulation.setView(request.still.view);
    OffscreenRenderer renderer(request.device);
    const QImage image = renderer.render(simulation.frame(), request, progress);
    saveImage(image, path, request.still.isPanorama, progress, renderer.layersOf(simulation.frame(), request));
}

}  // namespace storm
