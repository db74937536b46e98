#include "scene/export/exr.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <ImfStandardAttributes.h>
#include <ImfThreading.h>

#include <QThread>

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

}  // namespace

void writeExr(QIODevice& file, const QImage& light, bool isPanorama) {
    Imf::Header header = headerFor(light.size(), Imf::HALF);
    Imf::addChromaticities(header, {});
    if (isPanorama) Imf::addEnvmap(header, Imf::ENVMAP_LATLONG);
    ExrStream stream(file);
    Imf::OutputFile output(stream, header);
    output.setFrameBuffer(
        rowsAt(reinterpret_cast<const std::uint16_t*>(light.constBits()), Imf::HALF, 4, light.rect()));
    output.writePixels(light.height());
}

void writeExr(QIODevice& file, QSize size, const std::function<void(int, std::span<glm::vec3>)>& fill) {
    constexpr int rowsAtOnce = 64;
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
