#include "scene/files/user_text.h"

#include <QStringDecoder>

namespace storm {

std::string toUtf8(const QByteArray& bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        throw PresetError("line " + std::to_string(line) + ": it is not Unicode text; save it as UTF-8");
    }
    return text.toStdString();
}

}  // namespace storm
