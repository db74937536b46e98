#include "scene/io/ffmpeg.h"

#include <QFileInfo>

namespace storm {
namespace {

constexpr int pollMilliseconds = 100;

QString formatOf(const QString& path) { return QFileInfo(path).suffix().toLower(); }

QStringList encoding(const QString& format, double fps) {
    if (format == "gif") {
        // Browsers slow down a GIF of more than 50 frames a second. One palette for all frames would hold them all in
        // memory.
        return {"-vf", QString(fps > 50 ? "fps=50," : "") +
                           "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1"};
    }
    const QString bt709 =
        "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp,format=yuv420p "
        "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv ";
    return (bt709 + (format == "mp4" ? "-c:v libx264 -crf 17 -movflags +faststart"
                                     : "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1"))
        .split(' ');
}

}  // namespace

bool Ffmpeg::canWrite(const QString& path) { return QStringList{"mp4", "webm", "gif"}.contains(formatOf(path)); }

Ffmpeg::Ffmpeg(const QString& path, QSize size, double fps) {
    const QString format = formatOf(path);
    if (format == "mp4" && (size.width() % 2 != 0 || size.height() % 2 != 0)) {
        throw std::runtime_error("the width and the height of an MP4 must be even");
    }
    // Without -xerror, ffmpeg can report success after it has failed to write the end of the file.
    QStringList arguments = QString("-v error -xerror -f rawvideo -pix_fmt rgb24").split(' ');
    arguments << "-video_size" << QString("%1x%2").arg(size.width()).arg(size.height());
    arguments << "-framerate" << QString::number(fps, 'g', 12) << "-i"
              << "pipe:0" << encoding(format, fps);
    // The protocol keeps a name from being taken for an option or an address.
    process_.start("ffmpeg", arguments << "-f" << format << "file:" + path);
    if (!process_.waitForStarted()) {
        throw std::runtime_error("video needs the ffmpeg program, which cannot be started: " +
                                 process_.errorString().toStdString());
    }
}

Ffmpeg::~Ffmpeg() {
    process_.kill();
    process_.waitForFinished();
}

void Ffmpeg::feed(const QImage& frame, const std::function<void()>& whileWaiting) {
    if (process_.state() != QProcess::Running) fail();
    for (int row = 0; row < frame.height(); ++row) {
        process_.write(reinterpret_cast<const char*>(frame.constScanLine(row)), qint64{3} * frame.width());
    }
    while (process_.bytesToWrite() > 0) {
        if (process_.waitForBytesWritten(pollMilliseconds)) continue;
        whileWaiting();
        if (process_.error() != QProcess::Timedout || process_.state() != QProcess::Running) fail();
    }
}

void Ffmpeg::finish(const std::function<void()>& whileWaiting) {
    process_.closeWriteChannel();
    while (process_.state() == QProcess::Running && !process_.waitForFinished(pollMilliseconds)) {
        whileWaiting();
    }
    if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0) fail();
}

void Ffmpeg::fail() {
    process_.waitForFinished(2000);
    const QByteArray reason = process_.readAllStandardError().trimmed().right(600);
    throw std::runtime_error("ffmpeg failed: " +
                             (reason.isEmpty() ? "it stopped without giving a reason" : reason.toStdString()));
}

}  // namespace storm
