#include "scene/export/wallpaper.h"

#include "scene/export/page.h"

#include <zlib.h>
#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>
#include <QJsonObject>
#include <vector>

namespace storm {
namespace {

/// A zip whose files are stored as they are (PKWARE's APPNOTE, section 4.3). Most of the page is packed already.
QByteArray zipOf(const std::vector<std::pair<QByteArray, QByteArray>>& files) {
    constexpr quint16 version = 10;
    constexpr quint16 firstOfJanuary1980 = 0x21;
    constexpr quint16 none = 0;
    QByteArray zip;
    QByteArray directory;
    QDataStream entries(&zip, QIODevice::WriteOnly);
    QDataStream index(&directory, QIODevice::WriteOnly);
    for (QDataStream* stream : {&entries, &index}) stream->setByteOrder(QDataStream::LittleEndian);
    for (const auto& file : files) {
        const QByteArray& name = file.first;
        const auto size = static_cast<quint32>(file.second.size());
        const auto checksum =
            static_cast<quint32>(crc32(0, reinterpret_cast<const Bytef*>(file.second.constData()), size));
        const auto describe = [&](QDataStream& stream) -> QDataStream& {
            // Between the version and the date are the flags, the method and the time.
            return stream << version << none << none << none << firstOfJanuary1980 << checksum << size << size
                          << static_cast<quint16>(name.size()) << none;
        };
        describe(index << quint32{0x02014b50} << version)
            << none << none << none << quint32{0} << static_cast<quint32>(zip.size());
        index.device()->write(name);
        describe(entries << quint32{0x04034b50});
        entries.device()->write(name + file.second);
    }
    const auto count = static_cast<quint16>(files.size());
    const auto directorySize = static_cast<quint32>(directory.size());
    index << quint32{0x06054b50} << none << none << count << count << directorySize << static_cast<quint32>(zip.size())
          << none;
    return zip + directory;
}

}  // namespace

QByteArray wallpaperOf(const RenderRequest& request) {
    const QString title =
        request.preset.name.empty() ? "A storm" : QString::fromStdString(request.preset.name).left(200);
    const QString description = QString::fromStdString(request.preset.description).left(400);
    // Type 1 is a web page. The argument makes Lively say when the wallpaper is hidden.
    const QJsonObject lively = {{"Title", title},
                                {"Desc", description},
                                {"Author", QString::fromStdString(request.preset.author).left(200)},
                                {"Type", 1},
                                {"FileName", "index.html"},
                                {"Thumbnail", "preview.jpg"},
                                {"Arguments", "--pause-event true"},
                                {"IsAbsolutePath", false}};
    const QJsonObject engine = {{"title", title},
                                {"description", description},
                                {"type", "web"},
                                {"file", "index.html"},
                                {"preview", "preview.jpg"}};
    const QByteArray poster = posterOf(request);
    return zipOf({{"index.html", pageOf(request, {.poster = poster, .isWallpaper = true})},
                  {"preview.jpg", poster},
                  {"LivelyInfo.json", QJsonDocument(lively).toJson()},
                  {"project.json", QJsonDocument(engine).toJson()}});
}

}  // namespace storm
