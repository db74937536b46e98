#pragma once

#include <QByteArray>
#include <QFile>
#include <QString>
#include <functional>
#include <memory>

// Each of these throws with the file's name and the cause.
namespace storm {

/// Qt takes a name with a leading colon for one of its own resources, and this never has one.
QString absolutePath(const QString& name);

std::unique_ptr<QFile> openToRead(const QString& path);

/// Refuses, before a long job, a path that its result could not be written to.
void checkWritable(const QString& path);

/// Replaces the file all at once, or leaves it as it was. A symbolic link stays a link.
void writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write);
void writeAtomically(const QString& path, const QByteArray& bytes);

[[noreturn]] void refuseToWrite(const QString& path, const QString& cause);

}  // namespace storm
