#include "scene/files/png_text.h"

#include <zlib.h>

#include <QtEndian>

#include "scene/base/clock.h"
#include "scene/files/preset_file.h"
#include "scene/preset/json/json_text.h"
#include "scene/preset/json/preset_json.h"

namespace storm {
namespace {

constexpr const char* presetKey = "Stormahead Preset";
constexpr const char* momentKey = "Stormahead Moment";
constexpr QByteArrayView signature = "\x89PNG\r\n\x1a\n";
/// A preset of the greatest size, in base64.
constexpr qsizetype longestText = maxPresetBytes / 3 * 4 + 1024;
constexpr qsizetype longestKey = 80;
/// Twice as many as the largest picture needs.
constexpr int maxChunks = 200000;

[[noreturn]] void refuseAsDamaged() { throw PresetError("the PNG is damaged or cut short"); }
[[noreturn]] void refuseAsTooLarge() {
    throw PresetError("the preset in it is larger than 1 MiB, the most that a preset may be");
}

QByteArray inflated(const QByteArray& compressed) {
    QByteArray text(longestText, 0);
    auto length = static_cast<uLongf>(text.size());
    const int status =
        uncompress(reinterpret_cast<Bytef*>(text.data()), &length, reinterpret_cast<const Bytef*>(compressed.data()),
                   static_cast<uLong>(compressed.size()));
    if (status == Z_BUF_ERROR) refuseAsTooLarge();
    if (status != Z_OK) refuseAsDamaged();
    return text.left(static_cast<qsizetype>(length));
}

/// `data` is what follows the key. Programs that rewrite a PNG may use any of the three kinds of chunk.
QByteArray textOf(const QByteArray& type, const QByteArray& data) {
    if (type == "tEXt") return data;
    if (type == "zTXt") return inflated(data.mid(1));
    // A flag and a method, then a language and a translated key, which each end in a NUL.
    const QByteArray text = data.mid(data.indexOf('\0', data.indexOf('\0', 2) + 1) + 1);
    return data.startsWith('\1') ? inflated(text) : text;
}

}  // namespace

StillSettings readStillSettings(const QByteArray& text) {
    const Json json = parseJson(text.toStdString()).root;
    const auto number = [&](const char* key, double min, double max) {
        if (!json.contains(key) || !json[key].is_number() || json[key] < min || json[key] > max) refuseAsDamaged();
        return json[key].get<double>();
    };
    StillSettings still = {.time = number("time", -2 * Clock::maxTime, 2 * Clock::maxTime),
                           .loop = {number("loop", 0, Clock::maxTime)},
                           .supersampling = static_cast<int>(number("supersampling", 1, maxSupersampling))};
    if (json.contains("loopStart")) {
        still.loop.start = number("loopStart", -Clock::maxTime, Clock::maxTime);
        still.loop.keyedSeconds = number("loopKeyed", still.loop.seconds / 2, 2 * still.loop.seconds);
    }
    if (json.contains("view")) still.view = readCamera(json["view"].dump());
    if (json.contains("fps")) still.fps = number("fps", 1, 240);
    still.isPanorama = json.contains("projection") && json["projection"] == "equirect";
    if (json.contains("quality") && json["quality"].is_string())
        still.quality = qualityNamed(json["quality"].get<std::string>());
    if (!still.quality || (still.loop && still.loop.seconds < 1)) refuseAsDamaged();
    return still;
}

QByteArray stillSettingsJson(const StillSettings& still) {
    Json json = {{"time", still.time},
                 {"loop", still.loop.seconds},
                 {"quality", nameOf(still.quality.value_or(Quality::Standard))},
                 {"supersampling", still.supersampling},
                 {"fps", still.fps},
                 {"projection", still.isPanorama ? "equirect" : "perspective"}};
    if (still.loop) json.update({{"loopStart", still.loop.start}, {"loopKeyed", still.loop.keyedSeconds}});
    if (still.view) json["view"] = Json::parse(writeCamera(*still.view));
    return QByteArray::fromStdString(json.dump());
}

void embedPreset(QImage& image, const Preset& preset, const StillSettings& still) {
    // Qt collapses the spaces in a PNG's text, and base64 has none.
    image.setText(presetKey, encodePreset(forSharing(preset)).toBase64());
    image.setText(momentKey, stillSettingsJson(still));
    // 72 dots an inch. Qt would otherwise record the resolution of this machine's screen.
    image.setDotsPerMeterX(2835);
    image.setDotsPerMeterY(2835);
}

bool isPng(QIODevice& device) { return device.peek(signature.size()) == signature; }

QByteArray withoutCompressedText(const QByteArray& file) {
    // A length, a type and a checksum.
    constexpr qsizetype frameBytes = 12;
    if (!file.startsWith(signature)) return file;
    QByteArray kept = signature.toByteArray();
    for (QByteArrayView rest = QByteArrayView(file).sliced(signature.size()); rest.size() >= frameBytes;) {
        const qsizetype size = std::min<qsizetype>(frameBytes + qFromBigEndian<quint32>(rest.data()), rest.size());
        const QByteArrayView type = rest.sliced(4, 4);
        if (!type.startsWith("zTXt") && !type.startsWith("iTXt")) kept += rest.first(size);
        rest = rest.sliced(size);
    }
    return kept;
}

EmbeddedPreset readPng(QIODevice& device) {
    constexpr qint64 checksumBytes = 4;
    // A pipe cannot be skipped through, and may have no end.
    qint64 allowance = device.isSequential() ? 64 * maxPresetBytes : device.size();
    std::optional<QByteArray> preset;
    std::optional<QByteArray> still;
    device.skip(signature.size());
    for (int chunk = 0; chunk < maxChunks && !(preset && still); ++chunk) {
        const QByteArray header = device.read(8);
        if (header.size() < 8) refuseAsDamaged();
        const QByteArray type = header.mid(4);
        qint64 unread = qFromBigEndian<quint32>(header.data());
        allowance -= unread;
        if (allowance < 0) refuseAsDamaged();
        if (type == "IEND") break;

        const bool isText = type == "tEXt" || type == "zTXt" || type == "iTXt";
        const QByteArray key = isText ? device.peek(std::min<qint64>(unread, longestKey)).split('\0').first() : "";
        if (auto* text = key == presetKey ? &preset : key == momentKey ? &still : nullptr; text != nullptr && !*text) {
            if (unread > longestText) refuseAsTooLarge();
            *text = textOf(type, device.read(std::exchange(unread, 0)).mid(key.size() + 1));
        }
        device.skip(unread + checksumBytes);
    }
    if (!preset) {
        throw PresetError(
            "this PNG carries no preset; a chat or an image editor may have stripped it, so ask for the original file");
    }
    return {QByteArray::fromBase64(*preset), still ? readStillSettings(*still) : StillSettings()};
}

}  // namespace storm
