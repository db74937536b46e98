#pragma once

#include <QStringList>

#include "scene/files/preset_file.h"

// Where the user's own presets are found again.
namespace storm::library {

/// The folder that Save As starts in. It is made if it is missing.
QString folder();

/// The latest first, and only those that still exist.
QStringList recentFiles();
void addRecentFile(const QString& path);

/// Each of these throws with the cause. The first two return the new file's path.
QString rename(const QString& path, const QString& name);
QString duplicate(const QString& nameOrPath);
/// Moves a preset of the folder to the trash. One from elsewhere is only left off the list.
void remove(const QString& path);
[[nodiscard]] bool holds(const QString& path);

/// What was open when the editor last closed, if it can still be opened.
std::optional<LoadedPreset> lastWork();
void noteLastWork(const QString& nameOrPath);

/// The presets in the folder, and recent ones from elsewhere.
QStringList ownFiles();

}  // namespace storm::library
