#include "scene/export/ffmpeg.h"

namespace storm {
namespace {

constexpr int pollMilliseconds = 100;

}  // namespace

QStringList Ffmpeg::pipedInput(QSize size, double fps, bool isDeep) {
    // ffmpeg takes the nearest fraction, which for twelve digits of 29.97002997… is 30000/1001.
    return QString("-f rawvideo -pix_fmt %4 -video_size %1x%2 -framerate %3 -i pipe:0")
        .arg(size.width())
        .arg(size.height())
        .arg(fps, 0, 'g', 12)
        .arg(isDeep ? "rgba64le" : "rgb24")
        .split(' ');
}

Ffmpeg::Ffmpeg(const QStringList& arguments, std::function<void()> whileWaiting)
    : whileWaiting_(std::move(whileWaiting)) {
    // Without -xerror, ffmpeg can report success after it has failed to write the end of the file.
    process_.start("ffmpeg", QStringList{"-v", "error", "-xerror", "-y"} + arguments);
    if (!process_.waitForStarted()) {
        throw std::runtime_error("video needs the ffmpeg program, which cannot be started: " +
                                 process_.errorString().toStdString());
    }
}

Ffmpeg::~Ffmpeg() {
    process_.kill();
    process_.waitForFinished();
}

void Ffmpeg::feed(const QImage& frame) {
    if (process_.state() != QProcess::Running) fail();
    for (int row = 0; row < frame.height(); ++row) {
        process_.write(reinterpret_cast<const char*>(frame.constScanLine(row)),
                       qint64{frame.depth() / 8} * frame.width());
    }
    while (process_.bytesToWrite() > 0) {
        if (process_.waitForBytesWritten(pollMilliseconds)) continue;
        whileWaiting_();
        if (process_.error() != QProcess::Timedout || process_.state() != QProcess::Running) fail();
    }
}

void Ffmpeg::finish() {
    process_.closeWriteChannel();
    while (process_.state() == QProcess::Running && !process_.waitForFinished(pollMilliseconds)) {
        whileWaiting_();
    }
    if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0) fail();
}

void Ffmpeg::fail() {
    process_.waitForFinished(2000);
    // Ctrl+C stops ffmpeg too, and that is no failure.
    whileWaiting_();
    const QByteArray reason = process_.readAllStandardError().trimmed().right(600);
    throw Failure(reason.isEmpty() ? "it stopped without giving a reason" : reason.toStdString());
}

}  // namespace storm
