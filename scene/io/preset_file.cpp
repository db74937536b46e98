#include "scene/io/preset_file.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

#include "scene/io/files.h"
#include "scene/params/json_text.h"

namespace storm {
namespace {

constexpr qint64 maxBytes = 1 << 20;
constexpr QStringView openingPreset = u"classic";

std::string toUtf8(const QByteArray& bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        throw PresetError("line " + std::to_string(line) + ": it is not Unicode text; save it as UTF-8");
    }
    return text.toStdString();
}

}  // namespace

QStringList builtInNames() {
    QStringList names = QDir(":/presets").entryList(QDir::Files, QDir::Name).replaceInStrings(".json", "");
    names.move(names.indexOf(openingPreset), 0);
    return names;
}

LoadedPreset loadPreset(const QString& nameOrPath) {
    const QString name = nameOrPath.isEmpty() ? openingPreset.toString() : nameOrPath;
    if (builtInNames().contains(name)) return {decodePreset(readPresetBytes(":/presets/" + name + ".json"), name)};

    // Made absolute, because Qt takes a leading colon for one of its own resources.
    const QString path = QDir::cleanPath(name.startsWith('/') ? name : QDir::currentPath() + '/' + name);
    if (!QFileInfo::exists(path)) {
        throw PresetError((name + ": there is no such file, and the built-in presets are " + builtInNames().join(", "))
                              .toStdString());
    }
    const QByteArray bytes = readPresetBytes(path);
    return {decodePreset(bytes, name), path, bytes};
}

QByteArray readPresetBytes(const QString& path) { return readStart(path, maxBytes + 1); }

Preset decodePreset(const QByteArray& bytes, const QString& name) {
    try {
        if (bytes.size() > maxBytes) throw PresetError("it is larger than 1 MiB, the most that a preset may be");
        return readPreset(toUtf8(bytes));
    } catch (const PresetError& error) {
        throw PresetError((name + ": " + QString(error.what()).replace('\n', '\n' + name + ": ")).toStdString());
    }
}

bool hasComments(const QByteArray& bytes) { return !Json::accept(toUtf8(bytes)); }

QByteArray encodePreset(const Preset& preset) { return QByteArray::fromStdString(writePreset(preset)); }

}  // namespace storm
