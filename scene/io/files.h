#pragma once

#include <QByteArray>
#include <QString>

namespace storm {

/// Reads at most `limit` bytes, so an endless device cannot hang it. Throws with the file's name and the cause.
QByteArray readStart(const QString& path, qint64 limit);

/// Replaces the file all at once, or leaves it as it was and throws.
void writeAtomically(const QString& path, const QByteArray& bytes);

}  // namespace storm
