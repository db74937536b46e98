// For libFuzzer, through scripts/fuzz. Any input must be refused cleanly, or survive saving and loading exactly.
#include <QBuffer>

#include "scene/animation/evaluator.h"
#include "scene/animation/play_range.h"
#include "scene/export/page.h"
#include "scene/files/page_reader.h"
#include "scene/files/png_text.h"
#include "scene/files/preset_file.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace storm;
    QByteArray bytes(data, static_cast<qsizetype>(size));
    Preset preset;
    try {
        QBuffer file(&bytes);
        file.open(QIODevice::ReadOnly);
        preset = decodePreset(isPng(file)    ? readPng(file).presetBytes
                              : isPage(file) ? readPage(file).presetBytes
                                             : bytes,
                              "input");
    } catch (const PresetError&) {
        return 0;
    }
    if (decodePreset(encodePreset(preset), "saved") != preset) std::abort();
    // Between its keys, an animation is always a valid scene.
    if (!preset.animation->tracks.empty())
        decodePreset(encodePreset(presetAt(preset, {0.37 * playRange(preset).length})), "between keys");
    return 0;
}
