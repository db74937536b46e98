#pragma once

#include <QFile>
#include <QLockFile>
#include <QStringList>
#include <functional>

// The one way in which files are written. Each step throws with the file's name and the cause.
namespace storm {

/// A hidden file beside `path`, which replaces it all at once, or goes without a trace. Links are followed to their
/// end, and a file that is replaced keeps its mode.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);
    ~AtomicFile();

    /// Where another program may write it.
    [[nodiscard]] QString path() const { return file_.fileName(); }
    /// `fill` returns false if it fails for a reason of its own, which can only be a lack of memory.
    void write(const std::function<bool(QIODevice&)>& fill);
    /// If the old file cannot be replaced, as on Windows while a player has it open, the new one is set aside. One that
    /// `isCheap` to make again is dropped instead, so that a Save that fails leaves no second file.
    void publish(bool isCheap = false);
    /// Keeps the temporary file under a visible name of its own, and throws with `cause` and that name.
    [[noreturn]] void setAside(const QString& cause);

private:
    /// Remembers why a write fell short. Qt gives no reason for a partial one, and its image writers may not notice.
    class File : public QFile {
    public:
        using QFile::QFile;
        QString failure;

    protected:
        qint64 writeData(const char* data, qint64 length) override;
    };

    QString name_;
    QString destination_;
    File file_;
    /// Tells other jobs that the temporary file is in use.
    QLockFile lock_;
};

/// Refuses to write over any of the files that a job is made from, by whatever name it is reached.
void protectInputs(const QString& path, const QStringList& inputs);

/// Starts a job: refuses a path that its result could not go to, and clears away the temporary files of killed jobs
/// there.
void prepareOutput(const QString& path, const QStringList& inputs = {});

/// A whole job in one call, for what is cheap to make again.
void writeOutput(const QString& path, const QByteArray& bytes, const QStringList& inputs = {});

[[noreturn]] void refuseToWrite(const QString& path, const QString& cause);

}  // namespace storm
