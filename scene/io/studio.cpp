#include "scene/io/studio.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

#include "scene/io/files.h"

namespace storm {

QImage Studio::render(const Frame& frame, QSize size) {
    QImage image(size, QImage::Format_RGBX8888);
    if (image.isNull()) throw std::runtime_error("there is not enough memory for a picture of that size");
    renderer_.draw(frame, offscreen_.target({size.width(), size.height()}, defaultQuality()));
    offscreen_.read({image.bits(), static_cast<std::size_t>(image.sizeInBytes())});
    return std::move(image).mirrored();
}

QByteArray imageFormatOf(const QString& path) {
    QByteArray format = QFileInfo(path).suffix().toLower().toUtf8();
    if (!QImageWriter::supportedImageFormats().contains(format)) {
        throw std::runtime_error(
            (path + ": the name of a still must end in an image format, such as .png or .jpg").toStdString());
    }
    return format;
}

void saveImage(const QImage& image, const QString& path) {
    constexpr int jpegQuality = 92;
    QBuffer encoded;
    QImageWriter writer(&encoded, imageFormatOf(path));
    if (writer.format() != "png") writer.setQuality(jpegQuality);
    if (!writer.write(image)) throw std::runtime_error((path + ": " + writer.errorString()).toStdString());
    writeAtomically(path, encoded.data());
}

}  // namespace storm
