#include "scene/io/files.h"

#include <fcntl.h>
#include <poll.h>

#include <QDir>
#include <QFileInfo>
#include <stdexcept>

namespace storm {
namespace {

/// Opening a pipe that nothing writes to would wait for ever. This gives a writer a moment, and else it reads as empty.
bool openPipe(QFile& file) {
    constexpr int patience = 600;
    pollfd pipe = {open(QFile::encodeName(file.fileName()), O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
    if (pipe.fd < 0) return file.open(QIODevice::ReadOnly);
    poll(&pipe, 1, patience);
    fcntl(pipe.fd, F_SETFL, O_RDONLY);
    return file.open(pipe.fd, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle);
}

}  // namespace

QString absolutePath(const QString& name) { return name.startsWith('/') ? name : QDir::currentPath() + '/' + name; }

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
