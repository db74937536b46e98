#include "scene/files/playlist_file.h"

#include "scene/base/number_text.h"
#include "scene/files/files.h"
#include "scene/files/preset_file.h"
#include "scene/files/user_text.h"
#include "scene/preset/json/json_values.h"
#include "scene/preset/json/spelling.h"

#include <QDir>
#include <QFileInfo>

namespace storm {
namespace {

void refuseKey(Faults& faults, const std::string& prefix, const std::string& key,
               const std::vector<std::string_view>& known) {
    const auto meant = nearMiss(key, known);
    faults.add(prefix + excerpt(key),
               "is not a key of a playlist" + (meant ? "; did you mean " + std::string(*meant) + "?" : ""));
}

PlaylistEntry readEntry(const Json& json, const std::string& path, const QDir& folder, Faults& faults) {
    PlaylistEntry entry;
    if (!json.is_object()) {
        faults.mustBe(path, json, R"(an object, such as {"preset": "gale"})");
        return entry;
    }
    for (const auto& item : json.items()) {
        const std::string key = foldKey(item.key());
        const std::string where = std::string(path).append(".").append(key);
        const auto seconds = [&](const Range& range) {
            return std::get<double>(faults.checked(where, item.value(), {{.range = range}}).value_or(0.0));
        };
        if (key == "preset") {
            const Value name = faults.checked(where, item.value(), {{}, Kind::Text}).value_or(std::string("?"));
            entry.preset = QString::fromStdString(std::get<std::string>(name)).replace('\\', '/');
        } else if (key == "fade") {
            entry.fade = seconds(PlaylistEntry::fades);
        } else if (key == "hold") {
            if (!item.value().is_null()) entry.hold = seconds(PlaylistEntry::holds);
        } else {
            refuseKey(faults, path + ".", item.key(), {"preset", "fade", "hold"});
        }
    }
    if (entry.preset.isEmpty()) faults.add(path + ".preset", "is missing; it must be a file or a built-in preset");
    if (!builtInNames().contains(entry.preset)) entry.preset = QDir::cleanPath(folder.absoluteFilePath(entry.preset));
    return entry;
}

}  // namespace

bool isPlaylistFile(const QString& path) {
    if (builtInNames().contains(path) || !QFileInfo(absolutePath(path)).isFile() ||
        !QFileInfo(absolutePath(path)).isReadable())
        return false;
    const QByteArray bytes = readPresetBytes(absolutePath(path));
    // With no zero bytes, UTF-16 reads like ASCII. A playlist with bad syntax is still one.
    if (!QByteArray(bytes).replace('\0', "").toLower().contains("\"playlist\"")) return false;
    try {
        loadPreset(path);
        return false;
    } catch (const PresetError&) {
        return true;
    }
}

PlaylistContents decodePlaylist(const QByteArray& bytes, const QString& path) {
    return blaming(path, [&] {
        if (bytes.size() > maxPresetBytes)
            throw PresetError("it is larger than 1 MiB, the most that a playlist may be");
        const JsonDocument document = parseJson(toUtf8(bytes));
        if (!document.root.is_object()) throw PresetError("it is not a playlist, which is one JSON object, in { }");
        Faults faults(document);
        PlaylistContents contents;
        for (const auto& item : document.root.items()) {
            const std::string key = foldKey(item.key());
            const Json& json = item.value();
            if (key == "repeat") {
                contents.repeats = std::get<bool>(faults.checked(key, json, {{}, Kind::Switch}).value_or(false));
            } else if (key != "playlist") {
                refuseKey(faults, "", item.key(), {"playlist", "repeat"});
            } else if (!json.is_array() || json.size() > PlaylistContents::maxEntries) {
                faults.mustBe(key, json, "a list of at most 1000 entries, in [ ]");
            } else {
                for (const Json& entry : json)
                    contents.entries.push_back(readEntry(entry, "playlist." + std::to_string(contents.entries.size()),
                                                         QFileInfo(path).dir(), faults));
            }
        }
        faults.refuseIfAny();
        return contents;
    });
}

QByteArray encodePlaylist(const PlaylistContents& contents, const QString& path) {
    std::string lines;
    for (const PlaylistEntry& entry : contents.entries) {
        const bool isBuiltIn = builtInNames().contains(entry.preset);
        QString name = isBuiltIn ? entry.preset : QFileInfo(path).dir().relativeFilePath(entry.preset);
        if (!isBuiltIn && builtInNames().contains(name)) name.prepend("./");
        lines += (lines.empty() ? "\n" : ",\n") + ("    {\"preset\": " + Json(name.toStdString()).dump()) +
                 ", \"fade\": " + exactText(entry.fade) + (entry.hold ? ", \"hold\": " + exactText(*entry.hold) : "") +
                 "}";
    }
    return QByteArray::fromStdString("{\n  \"playlist\": [" + lines +
                                     "\n  ],\n  \"repeat\": " + (contents.repeats ? "true" : "false") + "\n}\n");
}

}  // namespace storm
