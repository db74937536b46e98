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

StillSettings stillOfFrame(int frame, const Sequence& sequence, StillSettings start) {
    start.time = frameTime(start.time, frame, sequence.fps);
    return start;
}

void renderFrames(RenderRequest request, const Sequence& sequence, const Progress& progress,
                  const std::function<void(int, const QImage&, const Layers&)>& take) {
    // Every part replays from the same frames, so its numbers are those of a whole run to the last bit.
    constexpr int replayEvery = 32;
    const auto [first, last] = sequence.frames();
    Simulation simulation(request.preset, request.still.clock());
    simulation.setView(request.still.view);
    OffscreenRenderer renderer(request.device);
    request.still.quality = request.still.quality.value_or(movingQuality());
    request.still.fps = sequence.fps;
    for (int frame = first - first % replayEvery; frame <= last; ++frame) {
        const double time = frameTime(request.still.time, frame, sequence.fps);
        if (frame % replayEvery == 0) {
            simulation.seek(time);
        } else {
            simulation.advanceTo(time);
        }
        if (frame < first) continue;
        const auto advance = [&, done = frame - first, count = last - first + 1](Completion picture) {
            if (progress) progress({(done + picture.fraction) / count});
        };
        const QImage image = renderer.render(simulation.frame(), request, advance);
        take(frame, image, renderer.layersOf(simulation.frame(), request));
    }
}

void exportVideo(const RenderRequest& request, const Sequence& sequence, const QString& path,
                 const Progress& progress) {
    prepareOutput(path, request.inputs());
    Completion done;
    const auto report = [&] {
        if (progress) progress(done);
    };
    const auto advance = [&](Completion now) {
        done = now;
        report();
    };
    const auto render = [&](const FrameSink& take) {
        renderFrames(request, sequence, advance, [&](int, const QImage& image, const Layers&) { take(image); });
        advance({1});
    };
    Video video = {path, request.size, sequence.fps, render, report};
    if (sequence.loops && sequence.frames() == std::pair(0, sequence.frameCount() - 1))
        video.loopSeconds = sequence.loop().seconds;
    video.isPanorama = request.still.isPanorama;
    if (!sequence.isMuted) {
        video.writeSound = [&](AtomicFile& output, double lead) {
            const auto [first, last] = sequence.frames();
            StillSettings from = stillOfFrame(first, sequence, request.still);
            from.time -= lead;
            writeSound(output, request.preset, from, (last - first + 1) / sequence.fps + lead, false,
                       [&](Completion sound) {
                           advance({sound.fraction, true});
                       });
        };
    }
    writeVideo(video);
}

void exportWav(const RenderRequest& request, const Sequence& sequence, const QString& path, const Progress& progress) {
    const auto [first, last] = sequence.frames();
    // A sound has no frames, unless it is to match some.
    const double seconds = sequence.part || sequence.loops ? (last - first + 1) / sequence.fps : sequence.seconds;
    if (sequence.isMuted) refuseToWrite(path, "a sound cannot be muted");
    if (seconds > longestWav) refuseToWrite(path, "a WAV file holds at most 22000 seconds");
    prepareOutput(path, request.inputs());
    AtomicFile output(path);
    writeSound(output, request.preset, stillOfFrame(first, sequence, request.still), seconds, true, progress);
    output.publish();
}

}  // namespace

double defaultSeconds(const Preset& preset, const StillSettings& from, bool loops) {
    const PlayRange range = playRange(preset);
    if (from.loop) return from.loop.keyedSeconds;
    if (loops || !range.hasEnd()) return range.length;
    return std::max(tidied(range.end() - from.time), 0.0);
}

double loopStartFor(const Preset& preset, const StillSettings& from, double seconds) {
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

bool isSequenceName(const QString& path) {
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

std::string writeNumbered(const QString& pattern, const Sequence& sequence, const QStringList& inputs,
                          const std::function<void(const std::function<void()>&)>& writeAll) {
    const int first = sequence.frames().first;
    const int last = sequence.frames().second;
    const std::vector<int> existing = framesOnDisk(pattern);
    for (const int frame : existing) {
        if (frame >= first && frame <= last) protectInputs(frameName(pattern, frame), inputs);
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

    const auto later = std::ranges::lower_bound(existing, sequence.frameCount());
    if (later == existing.end()) return {};
    return "The sequence ends at frame " + std::to_string(sequence.frameCount() - 1) + ", but " +
           std::to_string(existing.end() - later) + " older frames after it are still there, from " +
           QFileInfo(frameName(pattern, *later)).fileName().toStdString() + " on.";
}

void checkSequence(const Sequence& sequence, const Preset& preset) {
    const auto [first, last] = sequence.frames();
    if (sequence.loops && sequence.seconds < shortestLoop) throw std::runtime_error("a loop lasts at least 20 seconds");
    if (first < 0 || first > last || last >= sequence.frameCount()) {
        throw std::runtime_error("the frames must be A-B, from 0 to " + std::to_string(sequence.frameCount() - 1) +
                                 " and with A up to B");
    }
    if (sequence.loops) checkLoop(*preset.animation, sequence.loop());
}

std::string exportSequence(RenderRequest request, const Sequence& sequence, const QString& path,
                           const Progress& progress) {
    checkSequence(sequence, request.preset);
    if (sequence.loops) request.still.loop = sequence.loop();
    if (const std::optional<FileFormat> format = formatOf(path)) request.depth = format->depth;
    if (findCounter(path).hasMatch()) {
        return writeNumbered(path, sequence, request.inputs(), [&](const std::function<void()>& written) {
            renderFrames(request, sequence, progress, [&](int frame, const QImage& image, const Layers& layers) {
                saveImage(image, frameName(path, frame), request.still.isPanorama, {}, layers);
                written();
            });
        });
    }
    if (!isNameOf(FileFormat::Kind::Video, path) && !isNameOf(FileFormat::Kind::Sound, path))
        refuseToWrite(path, "the name of a video must end in " + listSuffixes(FileFormat::Kind::Video) + ", or in " +
                                listSuffixes(FileFormat::Kind::Sound) + " for its sound, or be like f%04d.png");
    if (isNameOf(FileFormat::Kind::Sound, path)) {
        exportWav(request, sequence, path, progress);
    } else {
        exportVideo(request, sequence, path, progress);
    }
    return {};
}

}  // namespace storm
