#include "scene/files/preset_file.h"

#include <QDir>
#include <QFileInfo>
#include <utility>

#include "scene/files/files.h"
#include "scene/files/model_file.h"
#include "scene/files/page_reader.h"
#include "scene/files/user_text.h"
#include "scene/preset/json/json_text.h"

namespace storm {
namespace {

constexpr QStringView openingPreset = u"gale";

/// Never less than the size of its file, and far quicker to work out.
std::size_t sizeBound(const Preset& preset) {
    constexpr std::size_t fixedPart = 40000;
    constexpr std::size_t perNumber = 26;
    constexpr std::size_t perMark = 70 + 3 * perNumber;
    const auto sizeOfForeign = [](const std::vector<ForeignKey>& keys) {
        std::size_t size = 0;
        for (const ForeignKey& key : keys) size += 6 * key.key.size() + key.json.size() + 16;
        return size;
    };
    const auto sizeOfTerms = [&](const std::vector<Wave>& waves) {
        std::size_t size = 0;
        for (const Wave& wave : waves) size += 110 + 6 * perNumber + sizeOfForeign(wave.foreign);
        return size;
    };
    // JSON may spend six bytes on one of a text.
    std::size_t size =
        fixedPart +
        6 * (preset.name.size() + preset.description.size() + preset.author.size() + preset.ship.model.size()) +
        sizeOfForeign(preset.foreign) + sizeOfTerms(preset.waves) + perMark * preset.animation->cues.size();
    for (const Track& track : preset.animation->tracks) {
        for (const Key& key : track.keys) {
            size += 46 + 2 * perNumber;
            if (const auto* curve = std::get_if<Curve>(&key.value)) size += curve->points.size() * (4 + 2 * perNumber);
            if (const auto* waves = std::get_if<std::vector<Wave>>(&key.value)) size += sizeOfTerms(*waves);
        }
    }
    return size;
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
        const EmbeddedPreset contents = blaming(name, [&] { return isPng(*file) ? readPng(*file) : readPage(*file); });
        Preset preset = withModelFolder(decodePreset(contents.presetBytes, name), QFileInfo(path).path());
        if (!contents.modelBytes.isEmpty()) preset.modelLink.loaded = decodeModel(contents.modelBytes, name);
        return {.preset = preset, .still = contents.still, .source = path};
    }
    const QByteArray bytes = file->read(maxPresetBytes + 1);
    return presetInFile(bytes, path, name);
}

LoadedPreset presetInFile(const QByteArray& bytes, const QString& path, const QString& name) {
    return {.preset = withModelFolder(decodePreset(bytes, name), QFileInfo(path).path()),
            .path = path,
            .bytes = bytes,
            .source = path};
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

void checkGrowth(const Preset& before, const Preset& after) {
    if (after.waves.size() > maxWaves) throw PresetError("a sea holds at most 128 terms");
    if (after.animation->keyAndCueCount() > Animation::maxKeysAndCues)
        throw PresetError("a preset holds at most 10,000 keys and cues");
    if (std::cmp_less_equal(sizeBound(after), maxPresetBytes)) return;
    const std::size_t size = writePreset(after).size();
    if (std::cmp_greater(size, maxPresetBytes) && size > writePreset(before).size())
        throw PresetError("a preset holds at most 1 MiB, and this would pass that; keys of Waves take the most room");
}

QByteArray encodePreset(const Preset& preset) {
    if (preset.animation->keyAndCueCount() > Animation::maxKeysAndCues)
        throw PresetError("the preset has more than 10,000 keys and cues, the most that it may have; delete some");
    QByteArray bytes = QByteArray::fromStdString(writePreset(preset));
    if (bytes.size() > maxPresetBytes)
        throw PresetError(
            "the preset has grown past 1 MiB, the most that it may be; shorten its texts, or delete keys");
    return bytes;
}

}  // namespace storm
