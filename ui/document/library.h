#pragma once

#include <QStringList>

// Where the user's own presets are found again.
namespace storm::library {

/// The folder that Save As starts in. It is made if it is missing.
QString folder();

/// The latest first, and only those that still exist.
QStringList recentFiles();
void addRecentFile(const QString& path);

/// The presets in the folder, and recent ones from elsewhere.
QStringList ownFiles();

}  // namespace storm::library
