#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

#include "scene/files/still_settings.h"
#include "scene/preset/json/preset_json.h"

namespace storm {

inline constexpr qsizetype maxPresetBytes = 1 << 20;

/// A preset, and where it came from.
struct LoadedPreset {
    Preset preset;
    /// The file that Save writes to. A built-in has none, and nor has a picture.
    QString path = {};
    /// What the file held when it was read.
    QByteArray bytes = {};
    /// What a picture showed of it.
    std::optional<StillSettings> still;
    /// The name or the path that loads it again.
    QString source = {};
};

/// The opening preset is first.
QStringList builtInNames();

/// Loads a built-in by its name, or else a JSON file or one of our PNGs or pages; with no name, the opening preset.
/// Throws with the name and the faults.
LoadedPreset loadPreset(const QString& nameOrPath);

/// The same for the contents of the JSON file at `path`. Neither loads the file of a model; see `withModel`.
LoadedPreset presetInFile(const QByteArray& bytes, const QString& path, const QString& name);

/// Whether a built-in's name is also that of something in the working folder.
bool isAmbiguous(const QString& name);

/// As much of a preset file as it takes to read it, or to refuse it as too large.
QByteArray readPresetBytes(const QString& path);

/// Reads the contents of a file, in UTF-8 or, by its byte-order mark, UTF-16 or UTF-32. Faults begin with `name`.
Preset decodePreset(const QByteArray& bytes, const QString& name);

/// Whether the contents of a preset file hold comments, which saving would lose.
bool hasComments(const QByteArray& bytes);

/// Throws PresetError if an edit has taken a preset past a limit of the file format, or further past one.
void checkGrowth(const Preset& before, const Preset& after);

/// Throws if it would be too large to open again.
QByteArray encodePreset(const Preset& preset);

}  // namespace storm
