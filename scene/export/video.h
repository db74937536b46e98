#pragma once

#include <QImage>
#include <functional>

namespace storm {

class AtomicFile;
using FrameSink = std::function<void(const QImage&)>;

struct Video {
    QString path;
    QSize size;
    double fps = 30;
    /// Gives every frame, in order, to its argument.
    std::function<void(const FrameSink&)> render;
    /// Called now and then while ffmpeg is busy. It may throw to give up.
    std::function<void()> whileWaiting;
    /// Writes bare samples for it, unless it is silent. They start this many seconds before the picture.
    std::function<void(AtomicFile&, double)> writeSound;
    /// Its length in seconds if its end leads into its start, or else 0.
    double loopSeconds = 0;
    /// Its frames are equirectangular.
    bool isPanorama = false;
};

/// Encodes it in the format that its suffix asks for.
void writeVideo(const Video& video);

/// Throws if an MP4 cannot have this size.
void checkMp4(QSize size);

}  // namespace storm
