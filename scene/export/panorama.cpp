#include "scene/export/panorama.h"

#include <zlib.h>

#include <QtEndian>
#include <glm/gtc/packing.hpp>

#include "scene/base/bearing.h"

namespace storm {
namespace {

glm::vec4 lightAt(const QImage& light, int x, int y) {
    return glm::unpackHalf(reinterpret_cast<const glm::u16vec4*>(light.constScanLine(y))[x]);
}

template <class Number>
QByteArray bigEndian(Number number) {
    number = qToBigEndian(number);
    return {reinterpret_cast<const char*>(&number), sizeof(number)};
}

}  // namespace

int faceSideFor(QSize panorama) { return std::max({panorama.width() * 5 / 16, panorama.height() * 5 / 8, 64}); }

void pasteFace(QImage& sphere, const QImage& light, int face) {
    const Viewpoint view = cubeFaceOf({}, face);
    std::vector<glm::dvec2> headings(static_cast<std::size_t>(sphere.width()));
    for (double x = 0.5; glm::dvec2 & heading : headings) heading = towardBearing(360 * (x++ / sphere.width() - 0.5));
    for (int y = 0; y < sphere.height(); ++y) {
        const glm::dvec2 pitch = towardBearing(180 * (0.5 - (y + 0.5) / sphere.height()));
        auto* pixel = reinterpret_cast<glm::u16vec4*>(sphere.scanLine(y));
        for (std::size_t x = 0; x < headings.size(); ++x) {
            const glm::dvec3 direction = {pitch.x * headings[x].x, pitch.y, pitch.x * headings[x].y};
            const glm::dvec3 sizes = abs(direction);
            if (dot(direction, view.forward) < std::max({sizes.x, sizes.y, sizes.z}) - 1e-9) continue;
            const glm::vec2 place = (view.project(direction) * glm::dvec2(1, -1) + 1.0) * (light.width() / 2.0) - 0.5;
            const auto along = [&, corner = glm::ivec2(place)](int row) {
                return mix(lightAt(light, corner.x, corner.y + row), lightAt(light, corner.x + 1, corner.y + row),
                           glm::fract(place.x));
            };
            pixel[x] = glm::packHalf(mix(along(0), along(1), glm::fract(place.y)));
        }
    }
}

QImage shrunk(const QImage& light, int widest) {
    const int step = std::max((light.width() + widest - 1) / widest, (light.height() + widest - 1) / widest);
    QImage small(QSize(light.width() / step, light.height() / step).expandedTo({1, 1}), light.format());
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            glm::vec4 sum(0);
            for (int i = 0; i < step * step; ++i)
                sum += lightAt(light, std::min(x * light.width() / small.width() + i % step, light.width() - 1),
                               std::min(y * light.height() / small.height() + i / step, light.height() - 1));
            reinterpret_cast<glm::u16vec4*>(small.scanLine(y))[x] =
                glm::packHalf(sum / static_cast<float>(step * step));
        }
    }
    return small;
}

QByteArray taggedAsPanorama(QByteArray file, QSize size) {
    const QByteArray xmp =
        QString(
            R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
            R"(<rdf:Description rdf:about="" xmlns:GPano="http://ns.google.com/photos/1.0/panorama/" )"
            R"(GPano:ProjectionType="equirectangular" GPano:UsePanoramaViewer="True" GPano:CroppedAreaLeftPixels="0" )"
            R"(GPano:CroppedAreaTopPixels="0" GPano:CroppedAreaImageWidthPixels="%1" GPano:FullPanoWidthPixels="%1" )"
            R"(GPano:CroppedAreaImageHeightPixels="%2" GPano:FullPanoHeightPixels="%2"/></rdf:RDF></x:xmpmeta>)")
            .arg(size.width())
            .arg(size.height())
            .toUtf8();
    if (file.startsWith("\x89PNG")) {
        constexpr qsizetype afterHeader = 33;
        const QByteArray chunk = "iTXtXML:com.adobe.xmp" + QByteArray(5, '\0') + xmp;
        const auto checksum = static_cast<quint32>(
            crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), static_cast<uInt>(chunk.size())));
        return file.insert(afterHeader,
                           bigEndian(static_cast<quint32>(chunk.size() - 4)) + chunk + bigEndian(checksum));
    }
    if (!file.startsWith("\xff\xd8")) return file;
    // After the JFIF segment, which must come first.
    const QByteArray segment = "http://ns.adobe.com/xap/1.0/" + QByteArray(1, '\0') + xmp;
    return file.insert(4 + qFromBigEndian<quint16>(file.constData() + 4),
                       "\xff\xe1" + bigEndian(static_cast<quint16>(segment.size() + 2)) + segment);
}

}  // namespace storm
