#include "ui/document/thumbnailer.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

#include "scene/animation/play_range.h"
#include "scene/export/offscreen_renderer.h"
#include "scene/files/model_file.h"
#include "scene/files/preset_file.h"
#include "ui/document/places.h"

namespace storm {
namespace {

/// As the editor would show it.
Preset withModelIfAny(const Preset& preset) {
    try {
        return withModel(preset);
    } catch (const ModelError&) {
        return preset;
    }
}

QImage thumbnailOf(const Preset& preset, std::optional<OffscreenRenderer>& renderer) {
    constexpr int kept = 2000;
    QDir cache(places::cache());
    const QString model = modelPathOf(preset);
    const QByteArray modelKey = (model + QFileInfo(model).lastModified().toString(Qt::ISODateWithMs)).toUtf8();
    const QByteArray key = encodePreset(preset) + modelKey + QCoreApplication::applicationVersion().toUtf8();
    const QString path = cache.filePath(QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex() + ".jpg");
    if (QImage known(path); !known.isNull()) return known;

    if (!renderer) renderer.emplace();
    QImage image =
        renderer->render({withModelIfAny(preset),
                          {.time = posterTime(preset, playRange(preset).start), .quality = Quality::Standard},
                          Thumbnailer::size});
    for (const QString& old : cache.entryList({"*.jpg"}, QDir::Files, QDir::Time).mid(kept)) cache.remove(old);
    image.save(path, nullptr, 90);
    return image;
}

}  // namespace

Thumbnailer::Thumbnailer() { pool_.setMaxThreadCount(1); }

Thumbnailer::~Thumbnailer() {
    ++latestRequest_;
    pool_.waitForDone();
}

void Thumbnailer::request(const std::vector<std::pair<QString, Preset>>& presets) {
    pool_.start([this, presets, request = ++latestRequest_] {
        std::optional<OffscreenRenderer> renderer;
        for (const auto& [name, preset] : presets) {
            if (request != latestRequest_) return;
            try {
                emit ready(name, preset, thumbnailOf(preset, renderer));
            } catch (const std::exception& error) {
                qWarning("no thumbnail: %s", error.what());
            }
        }
    });
}

}  // namespace storm
