#pragma once

#include <QString>

// Where the editor keeps things. With STORMAHEAD_HOME set, all of them are in that folder.
namespace storm::places {

/// The folder of this name among the user's data. It is made if it is missing.
QString data(const QString& name);
/// For what can be made again. It is made if it is missing.
QString cache();
/// Decides where QSettings are kept. Call it before the first is made.
void placeSettings();

}  // namespace storm::places
