#include "scene/files/atomic_file.h"

#include <QDir>
#include <QUuid>
#include <filesystem>

#include "scene/platform/files.h"

namespace storm {
namespace {

namespace fs = std::filesystem;

constexpr QStringView temporaryPrefix = u".stormahead-draft-";

fs::path native(const QString& path) { return path.toStdU16String(); }

/// The end of a chain of links, which need not exist yet.
QString followed(const QString& name) {
    constexpr int maxLinks = 40;
    fs::path path = native(name);
    std::error_code unreadable;
    for (int links = 0; fs::is_symlink(path, unreadable); ++links) {
        if (links == maxLinks) refuseToWrite(name, "its links go round in a circle");
        path = path.parent_path() / fs::read_symlink(path);
    }
    return QString::fromStdU16String(path.u16string());
}

QString folderOf(const QString& path) { return QFileInfo(path).path() + '/'; }

void removeAbandonedFiles(const QString& folder) {
    for (const QString& name : QDir(folder).entryList({temporaryPrefix.toString() + '*'}, QDir::Files | QDir::Hidden)) {
        const QString temporary = folder + QString(name).remove(".lock");
        QLockFile lock(temporary + ".lock");
        // However old a lock is, it holds while its owner lives.
        lock.setStaleLockTime(0);
        // A job that was killed as it made its lock left no owner's name in it. The system knows if one holds it.
        const bool isBlank = QFileInfo(lock.fileName()).size() == 0;
        if (isBlank) lock.removeStaleLockFile();
        if ((!isBlank || QFile::exists(temporary)) && lock.tryLock()) QFile::remove(temporary);
    }
}

}  // namespace

AtomicFile::AtomicFile(const QString& path)
    : name_(path),
      destination_(followed(path)),
      file_(folderOf(destination_) + temporaryPrefix.toString() + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(file_.fileName() + ".lock") {
    const QFileInfo old(path);
    // Publishing replaces the file, which must not happen to a device or a pipe.
    if (old.exists() && !old.isFile()) refuseToWrite(path, old.isDir() ? "it is a folder" : "it is not a regular file");
    if (old.exists() && !old.isWritable()) refuseToWrite(path, "it is read-only");

    // Another job may clear the lock away in the instant that it is blank.
    while (lock_.tryLock() && !QFile::exists(lock_.fileName())) lock_.unlock();
    constexpr QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered;
    // Until it has the old file's mode, nobody else may read it.
    if (!(old.exists() ? file_.open(mode, QFile::ReadOwner | QFile::WriteOwner) : file_.open(mode)))
        refuseToWrite(path, file_.errorString());
}

AtomicFile::~AtomicFile() { file_.remove(); }

qint64 AtomicFile::File::writeData(const char* data, qint64 length) {
    for (qint64 done = 0; done < length;) {
        const qint64 written = QFile::writeData(data + done, length - done);
        if (written <= 0) {
            failure = errorString();
            return -1;
        }
        done += written;
    }
    return length;
}

void AtomicFile::write(const std::function<bool(QIODevice&)>& fill) {
    const bool isWhole = fill(file_);
    if (!file_.failure.isEmpty()) refuseToWrite(name_, file_.failure);
    if (!isWhole) refuseToWrite(name_, "there is not enough memory");
}

void AtomicFile::publish(bool isCheap) {
    std::error_code error = flushToDisk(file_, destination_);
    file_.close();
    const bool isWhole = !error;
    if (isWhole) fs::rename(native(path()), native(destination_), error);
    if (!error) return;
    const QString cause = QString::fromStdString(error.message());
    if (isWhole && !isCheap) setAside(cause);
    refuseToWrite(name_, cause);
}

void AtomicFile::setAside(const QString& cause) {
    file_.close();
    // A name that is nearly as long as a name can be must leave room for the suffix.
    constexpr qsizetype longestStem = 72;
    const QString stem = folderOf(destination_) + QFileInfo(name_).completeBaseName().left(longestStem);
    const QString suffix = QFileInfo(name_).suffix();
    QString spare = stem + "-new." + suffix;
    for (int number = 2; QFileInfo::exists(spare) || QFileInfo(spare).isSymLink(); ++number)
        spare = stem + "-new-" + QString::number(number) + '.' + suffix;
    // Unlike the rename that publishes, this one never replaces a file.
    refuseToWrite(name_, QFile::rename(path(), spare) ? cause + "; the new file is kept as " + spare : cause);
}

void protectInputs(const QString& path, const QStringList& inputs) {
    for (const QString& input : inputs) {
        std::error_code missing;
        // The name of a built-in is not absolute.
        if (QDir::isAbsolutePath(input) && fs::equivalent(native(path), native(input), missing))
            refuseToWrite(path, "it is the preset that is being read, or a file of its model; choose another name");
    }
}

void prepareOutput(const QString& path, const QStringList& inputs) {
    protectInputs(path, inputs);
    const AtomicFile trial(path);
    removeAbandonedFiles(folderOf(trial.path()));
}

void writeOutput(const QString& path, const QByteArray& bytes, const QStringList& inputs) {
    prepareOutput(path, inputs);
    AtomicFile output(path);
    output.write([&](QIODevice& file) { return file.write(bytes) == bytes.size(); });
    output.publish(/*isCheap=*/true);
}

void refuseToWrite(const QString& path, const QString& cause) {
    throw std::runtime_error((path + ": cannot be written: " + cause).toStdString());
}

}  // namespace storm
