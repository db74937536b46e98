#include "scene/io/preset_file.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

#include "scene/io/files.h"
#include "scene/io/page.h"
#include "scene/params/json_text.h"

namespace storm {
namespace {

constexpr QStringView openingPreset = u"gale";

std::string toUtf8(const QByteArray& bytes) {
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        throw PresetError("line " + std::to_string(line) + ": it is not Unicode text; save it as UTF-8");
    }
    return text.toStdString();
}

/// Runs `read`, and puts `name` before each fault that it finds.
template <class Read>
auto blaming(const QString& name, Read read) {
    try {
        return read();
    } catch (const PresetError& error) {
        throw PresetError((name + ": " + QString(error.what()).replace('\n', '\n' + name + ": ")).toStdString());
    }
}

}  // namespace

QStringList builtInNames() {
    QStringList names = QDir(":/presets").entryList(QDir::Files, QDir::Name).replaceInStrings(".json", "");
    names.move(names.indexOf(openingPreset), 0);
    return names;
}

LoadedPreset loadPreset(const QString& nameOrPath) {
    const QString name = nameOrPath.isEmpty() ? openingPreset.toString() : nameOrPath;
    if (builtInNames().contains(name)) {
        return {.preset = decodePreset(readPresetBytes(":/presets/" + name + ".json"), name), .source = name};
    }
    const QString path = absolutePath(name);
    if (!QFileInfo::exists(path)) {
        throw PresetError((name + ": there is no such file, and the built-in presets are " + builtInNames().join(", "))
                              .toStdString());
    }
    const auto file = openToRead(path);
    if (isPng(*file) || isPage(*file)) {
        const CarriedShot contents = blaming(name, [&] { return isPng(*file) ? readPng(*file) : readPage(*file); });
        return {.preset = decodePreset(contents.presetBytes, name), .moment = contents.moment, .source = path};
    }
    const QByteArray bytes = file->read(maxPresetBytes + 1);
    return {.preset = decodePreset(bytes, name), .path = path, .bytes = bytes, .source = path};
}

bool isAmbiguous(const QString& name) { return builtInNames().contains(name) && QFileInfo::exists(name); }

QByteArray readPresetBytes(const QString& path) { return openToRead(path)->read(maxPresetBytes + 1); }

Preset decodePreset(const QByteArray& bytes, const QString& name) {
    return blaming(name, [&] {
        if (bytes.size() > maxPresetBytes) throw PresetError("it is larger than 1 MiB, the most that a preset may be");
        return readPreset(toUtf8(bytes));
    });
}

bool hasComments(const QByteArray& bytes) { return !Json::accept(toUtf8(bytes)); }

QByteArray encodePreset(const Preset& preset) {
    if (preset.animation->markCount() > Animation::mostMarks)
        throw PresetError("the preset has more than 10,000 keys and cues, the most that it may have; delete some");
    QByteArray bytes = QByteArray::fromStdString(writePreset(preset));
    if (bytes.size() > maxPresetBytes)
        throw PresetError(
            "the preset has grown past 1 MiB, the most that it may be; shorten its texts, or delete keys");
    return bytes;
}

}  // namespace storm
