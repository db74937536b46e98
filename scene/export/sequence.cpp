#include "scene/export/sequence.h"

#include <QDir>
#include <QRegularExpression>

#include "scene/base/rounding.h"
#include "scene/export/file_formats.h"
#include "scene/export/offscreen_renderer.h"
#include "scene/export/still.h"
#include "scene/export/video.h"
#include "scene/export/wav.h"
#include "scene/files/atomic_file.h"
#include "scene/sim/simulation.h"

namespace storm {
namespace {

/// The last counter in the name of a picture: what comes before it, its width, and what follows.
QRegularExpressionMatch findCounter(const QString& path) {
    using Pattern = QRegularExpression;
    // In "50%done.png" the d begins a word.
    const QString suffixes = suffixesOf(FileFormat::Kind::Still).join('|');
    return Pattern(R"(^(.*)%(?!d\p{L})(0\d)?d([^/]*\.(?i:)" + suffixes + R"())\z)", Pattern::DotMatchesEverythingOption)
        .match(path);
}

std::string rangeText(int first, int last) { return std::to_string(first) + "-" + std::to_string(last); }

Moment momentOf(int frame, const Film& film, Moment start) {
    start.time = frameTime(start.time, frame, film.fps);
    return start;
}

void shootFrames(Shot shot, const Film& film, const Progress& progress,
                 const std::function<void(int, const QImage&)>& take) {
    // Every share replays from the same frames, so its numbers are those of a whole run to the last bit.
    constexpr int replayEvery = 32;
    const auto [first, last] = film.frames();
    Simulation simulation(shot.preset, shot.moment.clock());
    simulation.setView(shot.moment.view);
    Studio studio(shot.device);
    shot.moment.quality = shot.moment.quality.value_or(movingQuality());
    shot.moment.fps = film.fps;
    for (int frame = first - first % replayEvery; frame <= last; ++frame) {
        const double time = frameTime(shot.moment.time, frame, film.fps);
        frame % replayEvery == 0 ? simulation.seek(time) : simulation.advanceTo(time);
        if (frame < first) continue;
        const auto advance = [&, done = frame - first, count = last - first + 1](double share) {
            if (progress) progress((done + share) / count);
        };
        take(frame, studio.shoot(simulation.frame(), shot, advance));
    }
}

void exportVideo(const Shot& shot, const Film& film, const QString& path, const Progress& progress) {
    prepareOutput(path, shot.source);
    double done = 0;
    const auto report = [&] {
        if (progress) progress(done);
    };
    const auto advance = [&](double share) {
        done = share;
        report();
    };
    const auto shoot = [&](const TakeFrame& take) {
        shootFrames(shot, film, advance, [&](int, const QImage& image) { take(image); });
        advance(1);
    };
    Video video = {path, shot.size, film.fps, shoot, report};
    if (film.loops && film.frames() == std::pair(0, film.frameCount() - 1)) video.loop = film.loop().seconds;
    video.isPanorama = shot.moment.isPanorama;
    if (!film.isMuted) {
        video.record = [&](Draft& draft, double lead) {
            const auto [first, last] = film.frames();
            Moment from = momentOf(first, film, shot.moment);
            from.time -= lead;
            writeSound(draft, shot.preset, from, (last - first + 1) / film.fps + lead, false,
                       [&](double) { report(); });
        };
    }
    writeVideo(video);
}

void exportWav(const Shot& shot, const Film& film, const QString& path, const Progress& progress) {
    const auto [first, last] = film.frames();
    // A sound has no frames, unless it is to match some.
    const double seconds = film.share || film.loops ? (last - first + 1) / film.fps : film.seconds;
    if (film.isMuted) refuseToWrite(path, "a sound cannot be muted");
    if (seconds > longestWav) refuseToWrite(path, "a WAV file holds at most 22000 seconds");
    prepareOutput(path, shot.source);
    Draft draft(path);
    writeSound(draft, shot.preset, momentOf(first, film, shot.moment), seconds, true, progress);
    draft.publish();
}

}  // namespace

double defaultSeconds(const Preset& preset, const Moment& from, bool loops) {
    const PlayRange range = playRange(preset);
    if (from.loop) return from.loop.keyedSeconds;
    if (loops || !range.hasEnd()) return range.length;
    return std::max(tidied(range.end() - from.time), 0.0);
}

double loopStartFor(const Preset& preset, const Moment& from, double seconds) {
    if (from.loop && seconds == from.loop.keyedSeconds) return from.loop.start;
    const PlayRange range = playRange(preset);
    const bool isLapOfRange = seconds == range.length && from.time >= range.start && from.time < range.end();
    return !range.hasEnd() || isLapOfRange ? range.start : from.time;
}

double exactRate(double fps) {
    for (const double whole : {12, 15, 24, 30, 48, 60, 72, 90, 96, 120, 144, 240}) {
        if (const double ntsc = whole * 1000 / 1001; std::abs(fps - ntsc) < 0.005) return ntsc;
    }
    return fps;
}

bool isFilmName(const QString& path) {
    return isNameOf(FileFormat::Kind::Video, path) || isNameOf(FileFormat::Kind::Sound, path) ||
           findCounter(path).hasMatch();
}

QString frameName(const QString& pattern, int frame) {
    const QRegularExpressionMatch counter = findCounter(pattern);
    return counter.captured(1) + QString::number(frame).rightJustified(counter.captured(2).toInt(), '0') +
           counter.captured(3);
}

std::vector<int> framesOnDisk(const QString& pattern) {
    const QFileInfo place(pattern);
    const QRegularExpressionMatch counter = findCounter(place.fileName());
    std::vector<int> frames;
    for (const QString& name : place.dir().entryList(QDir::Files | QDir::Hidden, QDir::Unsorted)) {
        const qsizetype digits = name.size() - counter.capturedLength(1) - counter.capturedLength(3);
        const int frame = name.mid(counter.capturedLength(1), digits).toInt();
        if (name == frameName(place.fileName(), frame)) frames.push_back(frame);
    }
    std::ranges::sort(frames);
    return frames;
}

std::string writeNumbered(const QString& pattern, const Film& film, const QString& source,
                          const std::function<void(const std::function<void()>&)>& writeAll) {
    const int first = film.frames().first;
    const int last = film.frames().second;
    const std::vector<int> existing = framesOnDisk(pattern);
    for (const int frame : existing) {
        if (frame >= first && frame <= last) protectSource(frameName(pattern, frame), source);
    }
    prepareOutput(frameName(pattern, first));

    int next = first;
    const auto whatIsLeft = [&] {
        return "frames " + rangeText(first, next - 1) + " are written, and --frames " + rangeText(next, last) +
               " makes the rest";
    };
    try {
        writeAll([&] { ++next; });
    } catch (const Cancelled&) {
        if (next == first) throw;
        throw Cancelled(whatIsLeft());
    } catch (const std::exception& error) {
        if (next == first) throw;
        throw std::runtime_error(describe(error) + "; " + whatIsLeft());
    }

    const auto later = std::ranges::lower_bound(existing, film.frameCount());
    if (later == existing.end()) return {};
    return "The film ends at frame " + std::to_string(film.frameCount() - 1) + ", but " +
           std::to_string(existing.end() - later) + " older frames after it are still there, from " +
           QFileInfo(frameName(pattern, *later)).fileName().toStdString() + " on.";
}

void checkFilm(const Film& film, const Preset& preset) {
    const auto [first, last] = film.frames();
    if (film.loops && film.seconds < shortestLoop) throw std::runtime_error("a loop lasts at least 20 seconds");
    if (first < 0 || first > last || last >= film.frameCount()) {
        throw std::runtime_error("the frames must be A-B, from 0 to " + std::to_string(film.frameCount() - 1) +
                                 " and with A up to B");
    }
    if (film.loops) checkLoop(*preset.animation, film.loop());
}

std::string exportFilm(Shot shot, const Film& film, const QString& path, const Progress& progress) {
    checkFilm(film, shot.preset);
    if (film.loops) shot.moment.loop = film.loop();
    if (const std::optional<FileFormat> format = formatOf(path)) shot.depth = format->depth;
    if (findCounter(path).hasMatch()) {
        return writeNumbered(path, film, shot.source, [&](const std::function<void()>& written) {
            shootFrames(shot, film, progress, [&](int frame, const QImage& image) {
                saveImage(image, frameName(path, frame), shot.moment.isPanorama);
                written();
            });
        });
    }
    if (!isNameOf(FileFormat::Kind::Video, path) && !isNameOf(FileFormat::Kind::Sound, path))
        refuseToWrite(path, "the name of a film must end in " + listSuffixes(FileFormat::Kind::Video) + ", or in " +
                                listSuffixes(FileFormat::Kind::Sound) + " for its sound, or be like f%04d.png");
    (isNameOf(FileFormat::Kind::Sound, path) ? exportWav : exportVideo)(shot, film, path, progress);
    return {};
}

}  // namespace storm
