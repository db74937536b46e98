#pragma once

#include "scene/base/field.h"

#include <QByteArray>
#include <QString>
#include <optional>
#include <vector>

namespace storm {

struct PlaylistEntry {
    static constexpr Range fades = between(0, 600, "s");
    static constexpr Range holds = between(0, 1e6, "s");

    /// The name of a built-in, or an absolute path.
    QString preset;
    /// The seconds of the change into it.
    double fade = 4;
    /// The seconds from the end of that change to the next one. Without it, the entry waits for Go.
    std::optional<double> hold;

    bool operator==(const PlaylistEntry&) const = default;
};

struct PlaylistContents {
    static constexpr std::size_t maxEntries = 1000;

    std::vector<PlaylistEntry> entries;
    bool repeats = false;

    bool operator==(const PlaylistContents&) const = default;
};

/// Whether it is a regular file that has the key "playlist", and is not a preset.
bool isPlaylistFile(const QString& path);

/// The contents of the file at `path`, which its presets are relative to. Throws PresetError with every fault.
PlaylistContents decodePlaylist(const QByteArray& bytes, const QString& path);
QByteArray encodePlaylist(const PlaylistContents& contents, const QString& path);

}  // namespace storm
