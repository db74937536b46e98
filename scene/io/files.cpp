#include "scene/io/files.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <stdexcept>

namespace storm {

QString absolutePath(const QString& name) { return name.startsWith('/') ? name : QDir::currentPath() + '/' + name; }

std::unique_ptr<QFile> openToRead(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        const QString cause = QFileInfo(path).isDir() ? "it is a folder" : file->errorString();
        throw std::runtime_error((path + ": cannot be read: " + cause).toStdString());
    }
    return file;
}

void checkWritable(const QString& path) {
    const QFileInfo file(path);
    // Writing replaces the file, which must not happen to a device or a pipe.
    if (file.exists() && !file.isFile())
        refuseToWrite(path, file.isDir() ? "it is a folder" : "it is not a regular file");
    QSaveFile trial(path);
    if (!trial.open(QIODevice::WriteOnly)) refuseToWrite(path, trial.errorString());
}

void writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write) {
    checkWritable(path);
    QSaveFile file(path);
    // On a full disk commit() succeeds and leaves an empty file, so the write and the flush are checked first.
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || !file.commit())
        refuseToWrite(path, file.errorString());
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    writeAtomically(path, [&](QIODevice& file) { return file.write(bytes) == bytes.size(); });
}

void refuseToWrite(const QString& path, const QString& cause) {
    throw std::runtime_error((path + ": cannot be written: " + cause).toStdString());
}

}  // namespace storm
