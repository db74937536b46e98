#include "ui/export/export_job.h"

#include "scene/export/gltf_scene.h"
#include "scene/export/page.h"
#include "scene/export/still.h"
#include "scene/export/text_export.h"
#include "scene/export/wallpaper.h"
#include "scene/files/atomic_file.h"
#include "scene/files/model_file.h"
#include "scene/preset/json/schema.h"

namespace storm {

std::string ExportJob::run(const QString& path, const Progress& progress) const {
    if (format.isMap())
        return exportMap(request, map, format.lasts() ? std::optional(sequence) : std::nullopt, path, progress);
    // A model that the editor could not read must not be replaced silently.
    const auto withShip = [this] {
        RenderRequest whole = request;
        whole.preset = withModel(whole.preset);
        return whole;
    };
    if (format.kind == ExportFormat::Kind::Gltf) return exportGltf(withShip(), sequence, map.metres, path, progress);
    if (format.lasts()) return exportSequence(withShip(), sequence, path, progress);
    if (format.kind == ExportFormat::Kind::Still) {
        exportStill(withShip(), path, progress);
    } else if (format.kind == ExportFormat::Kind::Page) {
        writeOutput(path, format.suffix == QString("zip") ? wallpaperOf(withShip()) : pageOf(withShip()),
                    request.inputs());
    } else {
        writeOutput(path,
                    format.kind == ExportFormat::Kind::Schema
                        ? QByteArray::fromStdString(jsonSchema())
                        : exportText(request.preset, format.name, request.still.clock(), lutSide),
                    request.inputs());
    }
    return {};
}

}  // namespace storm
