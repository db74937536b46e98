#include "scene/io/files.h"

#include <fcntl.h>
#include <poll.h>

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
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
