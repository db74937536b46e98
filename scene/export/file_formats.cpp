#include "scene/export/file_formats.h"

#include <QFileInfo>
#include <algorithm>

namespace storm {

std::optional<FileFormat> formatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto* found =
        std::ranges::find_if(fileFormats, [&](const FileFormat& format) { return suffix == format.suffix; });
    if (found == fileFormats.end()) return std::nullopt;
    return *found;
}

bool isNameOf(FileFormat::Kind kind, const QString& path) {
    const std::optional<FileFormat> format = formatOf(path);
    return format && format->kind == kind;
}

QStringList suffixesOf(FileFormat::Kind kind) {
    QStringList suffixes;
    for (const FileFormat& format : fileFormats) {
        if (format.kind == kind) suffixes << format.suffix;
    }
    return suffixes;
}

QString listSuffixes(FileFormat::Kind kind) {
    QStringList suffixes = suffixesOf(kind);
    const QString last = '.' + suffixes.takeLast();
    return suffixes.isEmpty() ? last : '.' + suffixes.join(", .") + " or " + last;
}

}  // namespace storm
