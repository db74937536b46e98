#include "scene/export/exr.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <ImfStandardAttributes.h>
#include <ImfThreading.h>

#include <QThread>
#include <glm/gtc/matrix_transform.hpp>

namespace storm {
namespace {

/// The device notes a write that fails, and its owner reports that.
class ExrStream : public Imf::OStream {
public:
    explicit ExrStream(QIODevice& file) : Imf::OStream("picture"), file_(file) {}
    void write(const char* bytes, int count) override { file_.write(bytes, count); }
    std::uint64_t tellp() override { return static_cast<std::uint64_t>(file_.pos()); }
    void seekp(std::uint64_t place) override { file_.seek(static_cast<qint64>(place)); }

private:
    QIODevice& file_;
};

Imf::Header headerFor(QSize size, Imf::PixelType type) {
    Imf::setGlobalThreadCount(QThread::idealThreadCount());
    Imf::Header header(size.width(), size.height());
    header.zipCompressionLevel() = 1;
    for (const char* channel : {"R", "G", "B"}) header.channels().insert(channel, type);
    return header;
}

template <class Channel>
Imf::FrameBuffer rowsAt(const Channel* first, Imf::PixelType type, int channels, QRect place) {
    Imf::FrameBuffer rows;
    for (const char* channel : {"R", "G", "B"})
        rows.insert(channel, Imf::Slice::Make(type, first++, {place.x(), place.y()}, place.width(), place.height(),
                                              static_cast<std::size_t>(channels) * sizeof(Channel)));
    return rows;
}

/// OpenEXR multiplies a row by a matrix, and glm a matrix by a column, so both keep the same numbers in the same order.
Imath::M44f toImath(const glm::mat4& matrix) {
    Imath::M44f result;
    for (int i = 0; i < 16; ++i) result[i / 4][i % 4] = matrix[i / 4][i % 4];
    return result;
}

/// By OpenEXR's definitions, the camera looks along +z with x to the right and y up. NDC runs from (0, 0) at the top
/// left of the picture to (1, 1) at the bottom right.
void addCamera(Imf::Header& header, const Viewpoint& view, QSize size) {
    const glm::dmat4 toCamera =
        glm::translate(glm::dmat4(transpose(glm::dmat3(view.right, view.up, view.forward))), -view.eye);
    const bool isOrtho = view.orthoDistance > 0;
    const double height = 2 * view.tanHalfFov * (isOrtho ? view.orthoDistance : 1);
    glm::dmat4 toNdc(0);
    toNdc[0].x = size.height() / (height * size.width());
    toNdc[1].y = -1 / height;
    toNdc[isOrtho ? 3 : 2] = {0.5, 0.5, 0, 1};
    toNdc[isOrtho ? 2 : 3].z = 1;
    Imf::addWorldToCamera(header, toImath(toCamera));
    Imf::addWorldToNDC(header, toImath(toNdc * toCamera));
}

void addLayers(Imf::Header& header, Imf::FrameBuffer& rows, const Layers& layers) {
    header.channels().insert("Z", Imf::FLOAT);
    rows.insert("Z", Imf::Slice::Make(Imf::FLOAT, layers.depths.data(), header.dataWindow()));
    for (int mask = 0; const char* name : Layers::maskNames) {
        header.channels().insert(name, Imf::HALF);
        rows.insert(name, Imf::Slice::Make(Imf::HALF, &layers.masks.front()[mask++], header.dataWindow(),
                                           sizeof(glm::u16vec4)));
    }
}

}  // namespace

void writeExr(QIODevice& file, const QImage& light, bool isPanorama, const Layers& layers) {
    Imf::Header header = headerFor(light.size(), Imf::HALF);
    Imf::addChromaticities(header, {});
    if (isPanorama) Imf::addEnvmap(header, Imf::ENVMAP_LATLONG);
    if (layers.view) addCamera(header, *layers.view, light.size());
    Imf::FrameBuffer rows =
        rowsAt(reinterpret_cast<const std::uint16_t*>(light.constBits()), Imf::HALF, 4, light.rect());
    if (!layers.depths.empty()) addLayers(header, rows, layers);
    ExrStream stream(file);
    Imf::OutputFile output(stream, header);
    output.setFrameBuffer(rows);
    output.writePixels(light.height());
}

void writeExr(QIODevice& file, QSize size, const std::function<void(int, std::span<glm::vec3>)>& fill) {
    constexpr int rowsAtOnce = 256;
    ExrStream stream(file);
    Imf::OutputFile output(stream, headerFor(size, Imf::FLOAT));
    std::vector<glm::vec3> rows;
    for (int first = 0; first < size.height(); first += rowsAtOnce) {
        const int count = std::min(rowsAtOnce, size.height() - first);
        rows.resize(static_cast<std::size_t>(count) * static_cast<std::size_t>(size.width()));
        fill(first, rows);
        output.setFrameBuffer(rowsAt(&rows.front().x, Imf::FLOAT, 3, {0, first, size.width(), count}));
        output.writePixels(count);
    }
}

}  // namespace storm
