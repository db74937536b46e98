#pragma once

#include <QImage>
#include <QProcess>
#include <functional>

namespace storm {

/// The ffmpeg program, encoding frames that it gets through a pipe. Every step throws with its reason if it fails.
class Ffmpeg {
public:
    static bool canWrite(const QString& path);

    /// The suffix of `path` chooses the format.
    Ffmpeg(const QString& path, QSize size, double fps);
    ~Ffmpeg();

    /// These call `whileWaiting` now and then, which may throw to give up.
    void feed(const QImage& frame, const std::function<void()>& whileWaiting);
    void finish(const std::function<void()>& whileWaiting);

private:
    [[noreturn]] void fail();

    QProcess process_;
};

}  // namespace storm
