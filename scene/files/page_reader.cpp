#include <QRegularExpression>

#include "scene/files/page_reader.h"
#include "scene/files/preset_file.h"

namespace storm {

bool isPage(QIODevice& device) { return QString(device.peek(64)).trimmed().startsWith('<'); }

EmbeddedPreset readPage(QIODevice& device) {
    // They come first, and a browser that saves the page again keeps them there.
    const QString head = QString::fromLatin1(device.read(maxPresetBytes / 3 * 4 + 8192));
    const auto carried = [&](const QString& name) {
        const auto found =
            QRegularExpression(R"(<meta name="stormahead-)" + name + R"-(" content="([^"]*+)")-").match(head);
        if (!found.hasMatch())
            throw PresetError("this page carries no whole preset; only one that Stormahead exported does");
        return QByteArray::fromBase64(found.captured(1).toLatin1());
    };
    return {carried("preset"), readStillSettings(carried("moment"))};
}

}  // namespace storm
