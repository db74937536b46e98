#pragma once

#include <QStringList>
#include <array>
#include <optional>

#include "scene/export/render_request.h"

namespace storm {

/// A kind of file that a picture or a sound can be written to.
struct FileFormat {
    enum class Kind { Still, Video, Sound };

    const char* suffix;
    Kind kind;
    PixelFormat depth = PixelFormat::Graded8;
};

inline constexpr auto fileFormats = std::to_array<FileFormat>({
    {"png", FileFormat::Kind::Still},
    {"jpg", FileFormat::Kind::Still},
    {"jpeg", FileFormat::Kind::Still},
    {"bmp", FileFormat::Kind::Still},
    {"exr", FileFormat::Kind::Still, PixelFormat::LinearHalf},
    {"mp4", FileFormat::Kind::Video},
    {"webm", FileFormat::Kind::Video},
    {"mov", FileFormat::Kind::Video, PixelFormat::Graded16},
    {"gif", FileFormat::Kind::Video},
    {"wav", FileFormat::Kind::Sound},
});

/// The one that a name's suffix asks for, if any.
std::optional<FileFormat> formatOf(const QString& path);
bool isNameOf(FileFormat::Kind kind, const QString& path);
QStringList suffixesOf(FileFormat::Kind kind);
/// Such as ".mp4, .webm, .mov or .gif".
QString listSuffixes(FileFormat::Kind kind);

}  // namespace storm
