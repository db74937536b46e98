// For libFuzzer, through scripts/fuzz. Any input must be refused cleanly, or survive saving and loading exactly.
#include <QBuffer>

#include "scene/animation/evaluator.h"
#include "scene/animation/play_range.h"
#include "scene/export/page.h"
#include "scene/files/model_file.h"
#include "scene/files/page_reader.h"
#include "scene/files/playlist_file.h"
#include "scene/files/png_text.h"
#include "scene/files/preset_file.h"
#include "scene/model/gltf_writer.h"
#include "scene/model/placement.h"
#include "scene/model/simplify.h"
#include "scene/play/osc.h"

namespace {

void fuzzModel(const QByteArray& bytes) {
    using namespace storm;
    std::shared_ptr<const Model> model;
    try {
        model = decodeModel(bytes, "input");
    } catch (const ModelError&) {
        return;
    }
    // Measuring a hull is slow, and depends on little of the file.
    if (qHash(bytes, 0) % 16 == 0) {
        const PlacedModel placed = placeModel(model, 0, guessTurn(model));
        if (!std::isfinite(placed.hull.stem(0) + placed.hull.rail(0) + placed.high.y)) std::abort();
    }
    simplified(model->parts.front().mesh, model->extent / 64);
    writeGlb(*model);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace storm;
    QByteArray bytes(data, static_cast<qsizetype>(size));
    try {
        if (bytes.startsWith('/') || bytes.startsWith('#')) std::ranges::for_each(decodeOsc({data, size}), encodeOsc);
        if (bytes.contains("\"playlist\"")) encodePlaylist(decodePlaylist(bytes, "/a"), "/a");
    } catch (const std::runtime_error&) {
        return 0;
    }
    if (bytes.startsWith("glTF") || bytes.contains("\"asset\"")) {
        fuzzModel(bytes);
        return 0;
    }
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
