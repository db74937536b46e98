#pragma once

#include <QFile>
#include <QString>
#include <memory>

namespace storm {

/// Qt takes a name with a leading colon for one of its own resources, and this never has one.
QString absolutePath(const QString& name);

/// Throws with the file's name and the cause.
std::unique_ptr<QFile> openToRead(const QString& path);

inline QByteArray contentsOf(const QString& path) { return openToRead(path)->readAll(); }

}  // namespace storm
