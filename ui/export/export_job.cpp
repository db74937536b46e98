#include "ui/export/export_job.h"

#include "scene/export/page.h"
#include "scene/export/still.h"
#include "scene/export/text_export.h"
#include "scene/files/atomic_file.h"
#include "scene/preset/json/schema.h"

namespace storm {

std::string Order::fill(const QString& path, const Progress& progress) const {
    if (product.isMap())
        return exportMap(shot, map, product.lasts() ? std::optional(film) : std::nullopt, path, progress);
    if (product.lasts()) return exportFilm(shot, film, path, progress);
    if (product.kind == Product::Kind::Still) {
        exportStill(shot, path, progress);
    } else if (product.kind == Product::Kind::Page) {
        writeOutput(path, pageOf(shot), shot.source);
    } else {
        writeOutput(path,
                    product.kind == Product::Kind::Schema
                        ? QByteArray::fromStdString(jsonSchema())
                        : exportText(shot.preset, product.name, shot.moment.clock(), lutSide),
                    shot.source);
    }
    return {};
}

}  // namespace storm
