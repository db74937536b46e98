#include <QRegularExpression>

#include "scene/files/page_reader.h"
#include "scene/files/preset_file.h"
#include "scene/model/model.h"

namespace storm {

namespace {

/// Room for the largest model as base64, and for the player.
constexpr qsizetype maxPageBytes = maxModelBytes / 2 * 3;

}  // namespace

bool isPage(QIODevice& device) { return QString(device.peek(64)).trimmed().startsWith('<'); }

EmbeddedPreset readPage(QIODevice& device) {
    // They come first, and a browser that saves the page again keeps them there.
    QByteArray page = device.read(maxPresetBytes / 3 * 4 + 8192);
    const QString head = QString::fromLatin1(page);
    const auto carried = [&](const QString& name) {
        const auto found =
            QRegularExpression(R"(<meta name="stormahead-)" + name + R"-(" content="([^"]*+)")-").match(head);
        if (!found.hasMatch())
            throw PresetError("this page carries no whole preset; only one that Stormahead exported does");
        return QByteArray::fromBase64(found.captured(1).toLatin1());
    };
    EmbeddedPreset contents = {carried("preset"), readStillSettings(carried("moment"))};

    const QByteArray modelTag = R"(<script id="model" type="text/plain">)";
    for (QByteArray more; page.size() < maxPageBytes && !(more = device.read(1 << 20)).isEmpty();) page += more;
    if (const qsizetype tag = page.indexOf(modelTag); tag >= 0) {
        const qsizetype first = tag + modelTag.size();
        contents.modelBytes = QByteArray::fromBase64(page.mid(first, page.indexOf('<', first) - first));
    }
    return contents;
}

}  // namespace storm
