#include "scene/io/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <stdexcept>

namespace storm {

QByteArray readStart(const QString& path, qint64 limit) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        const QString cause = QFileInfo(path).isDir() ? "it is a folder" : file.errorString();
        throw std::runtime_error((path + ": cannot be read: " + cause).toStdString());
    }
    return file.read(limit);
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk commit() succeeds and leaves an empty file, so the write and the flush are checked first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        throw std::runtime_error((path + ": cannot be written: " + file.errorString()).toStdString());
    }
}

}  // namespace storm
