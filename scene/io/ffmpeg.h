#pragma once

#include <QImage>
#include <QProcess>

#include "scene/io/shot.h"

namespace storm {

/// The ffmpeg program, encoding frames that it gets through a pipe. Every step throws with its reason if it fails.
class Ffmpeg {
public:
    static bool canWrite(const QString& path);

    /// The suffix of `path` chooses the format.
    Ffmpeg(const QString& path, QSize size, double fps);
    ~Ffmpeg();

    void feed(const QImage& frame);
    void finish(const Progress& progress);

private:
    [[noreturn]] void fail();

    QProcess process_;
};

}  // namespace storm
