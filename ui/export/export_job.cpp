#include "ui/export/export_job.h"

#include "scene/export/page.h"
#include "scene/export/still.h"
#include "scene/export/text_export.h"
#include "scene/files/atomic_file.h"
#include "scene/preset/json/schema.h"

namespace storm {

std::string ExportJob::run(const QString& path, const Progress& progress) const {
    if (format.isMap())
        return exportMap(request, map, format.lasts() ? std::optional(sequence) : std::nullopt, path, progress);
    if (format.lasts()) return exportSequence(request, sequence, path, progress);
    if (format.kind == ExportFormat::Kind::Still) {
        exportStill(request, path, progress);
    } else if (format.kind == ExportFormat::Kind::Page) {
        writeOutput(path, pageOf(request), request.source);
    } else {
        writeOutput(path,
                    format.kind == ExportFormat::Kind::Schema
                        ? QByteArray::fromStdString(jsonSchema())
                        : exportText(request.preset, format.name, request.still.clock(), lutSide),
                    request.source);
    }
    return {};
}

}  // namespace storm
