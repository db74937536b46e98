#include "scene/io/film.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <filesystem>

#include "scene/io/ffmpeg.h"
#include "scene/io/files.h"
#include "scene/io/studio.h"
#include "scene/sim/simulation.h"

namespace storm {
namespace {

QRegularExpressionMatch findCounter(const QString& path) {
    return QRegularExpression(R"(%(0\d)?d(?=[^/]*\.png$))", QRegularExpression::CaseInsensitiveOption).match(path);
}

std::pair<int, int> framesOf(const Film& film) { return film.share.value_or(std::pair(0, film.frameCount() - 1)); }

/// A hidden folder beside the result, in which files are made. It goes, with whatever is left in it, at the end.
class Staging {
public:
    explicit Staging(const QString& path) : folder_(QFileInfo(followed(path)).dir().filePath(".stormahead-XXXXXX")) {
        if (!folder_.isValid()) refuseToWrite(path, folder_.errorString());
    }

    [[nodiscard]] QString draftOf(const QString& path) const { return folder_.filePath(QFileInfo(path).fileName()); }
    void publish(const QString& path) const {
        std::filesystem::rename(draftOf(path).toStdU16String(), followed(path).toStdU16String());
    }

private:
    static QString followed(const QString& path) {
        return QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : path;
    }

    QTemporaryDir folder_;
};

void shootFrames(Shot shot, const Film& film, const Progress& progress,
                 const std::function<void(int, const QImage&)>& take) {
    // Every share replays from the same frames, so its numbers are those of a whole run to the last bit.
    constexpr int replayEvery = 32;
    const auto [first, last] = framesOf(film);
    shot.moment.loop = film.loopLength();
    Simulation simulation(shot.preset, {shot.moment.time, shot.moment.loop});
    Studio studio;
    for (int frame = first - first % replayEvery; frame <= last; ++frame) {
        const double time = shot.moment.time + frame / film.fps;
        frame % replayEvery == 0 ? simulation.seek(time) : simulation.advanceTo(time);
        if (frame < first) continue;
        const auto advance = [&, done = frame - first, count = last - first + 1](double share) {
            if (progress) progress((done + share) / count);
        };
        take(frame, studio.shoot(simulation.frame(), shot, advance));
    }
    if (progress) progress(1);
}

void exportPictures(const Shot& shot, const Film& film, const QString& pattern, const Progress& progress) {
    const auto [first, last] = framesOf(film);
    checkWritable(frameName(pattern, first));
    const Staging staging(pattern);
    shootFrames(shot, film, progress, [&](int frame, const QImage& image) {
        checkWritable(frameName(pattern, frame));
        saveImage(image, staging.draftOf(frameName(pattern, frame)));
    });
    for (int frame = first; frame <= last; ++frame) staging.publish(frameName(pattern, frame));
}

void exportVideo(const Shot& shot, const Film& film, const QString& path, const Progress& progress) {
    checkWritable(path);
    const Staging staging(path);
    Ffmpeg ffmpeg(staging.draftOf(path), shot.size, film.fps);
    double done = 0;
    const auto report = [&] {
        if (progress) progress(done);
    };
    shootFrames(
        shot, film,
        [&](double share) {
            done = share;
            report();
        },
        [&](int, const QImage& image) { ffmpeg.feed(image, report); });
    ffmpeg.finish(report);
    staging.publish(path);
}

}  // namespace

int Film::frameCount() const { return std::max(static_cast<int>(std::lround(seconds * fps)), 1); }

bool isFilmName(const QString& path) { return Ffmpeg::canWrite(path) || findCounter(path).hasMatch(); }

QString frameName(QString pattern, int frame) {
    const QRegularExpressionMatch counter = findCounter(pattern);
    return pattern.replace(counter.capturedStart(), counter.capturedLength(),
                           QString::number(frame).rightJustified(counter.captured(1).toInt(), '0'));
}

void exportFilm(const Shot& shot, const Film& film, const QString& path, const Progress& progress) {
    const auto [first, last] = framesOf(film);
    if (film.loops && film.seconds < shortestLoop) throw std::runtime_error("a loop lasts at least 20 seconds");
    if (first < 0 || first > last || last >= film.frameCount()) {
        throw std::runtime_error("the frames must be A-B, from 0 to " + std::to_string(film.frameCount() - 1) +
                                 " and with A up to B");
    }
    if (!isFilmName(path))
        refuseToWrite(path, "the name of a film must end in .mp4, .webm or .gif, or be like f%04d.png");
    (Ffmpeg::canWrite(path) ? exportVideo : exportPictures)(shot, film, path, progress);
}

}  // namespace storm
