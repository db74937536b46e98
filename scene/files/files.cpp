#include "scene/files/files.h"

#include <QDir>
#include <QFileInfo>
#include <stdexcept>

#include "scene/platform/files.h"

namespace storm {

QString absolutePath(const QString& name) {
    return QDir::current().absoluteFilePath((name.startsWith(':') ? "./" : "") + QDir::fromNativeSeparators(name));
}

std::unique_ptr<QFile> openToRead(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    const QFileInfo kind(path);
    if (!(kind.isFile() || kind.isDir() ? file->open(QIODevice::ReadOnly) : openPipe(*file))) {
        const QString cause = kind.isDir() ? "it is a folder" : file->errorString();
        throw std::runtime_error((path + ": cannot be read: " + cause).toStdString());
    }
    return file;
}

}  // namespace storm
