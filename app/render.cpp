#include <unistd.h>

#include <QRegularExpression>
#include <csignal>
#include <cstdio>

#include "app/commands.h"
#include "scene/io/files.h"
#include "scene/io/film.h"
#include "scene/io/studio.h"
#include "scene/io/time_left.h"
#include "scene/sim/survey.h"

namespace storm {
namespace {

volatile std::sig_atomic_t interrupted = 0;

/// Reports a long job on stderr, and cancels it on Ctrl+C so that it can clean up.
class Meter {
public:
    Meter() {
        const auto interrupt = [](int) { interrupted = 1; };
        for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, interrupt);
        // The job outlives its terminal under nohup, and whoever was reading its messages.
        if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, interrupt);
        std::signal(SIGPIPE, SIG_IGN);
        sinceReport_.start();
    }
    ~Meter() { clear(); }

    void clear() {
        if (std::exchange(hasOpenLine_, false)) std::fputs("\r\033[K", stderr);
    }

    void advance(double done) {
        if (interrupted != 0) throw Cancelled();
        const bool rewrites = isatty(STDERR_FILENO) != 0;
        if (done == 1 || sinceReport_.elapsed() < (rewrites ? 500 : 3000)) return;
        sinceReport_.start();
        std::fprintf(stderr, rewrites ? "\r\033[K%s" : "stormahead: %s\n", qPrintable(timeLeft_.describe(done)));
        hasOpenLine_ = rewrites;
    }

private:
    TimeLeft timeLeft_;
    QElapsedTimer sinceReport_;
    bool hasOpenLine_ = false;
};

Shot readShot(const CommandLine& line) {
    const LoadedPreset loaded = line.load();
    Shot shot = {line.adjusted(loaded.preset), loaded.moment.value_or(Moment()), line.size("size"), loaded.source,
                 line.device()};
    shot.moment.time = line.start(loaded).time;
    if (line.has("quality")) shot.moment.quality = line.quality();
    if (line.has("supersample")) shot.moment.supersampling = line.whole("supersample", 1, mostSupersampling);
    return shot;
}

Film readFilm(const CommandLine& line) {
    Film film = {line.number("seconds", 0.001, longestFilm), line.rate("fps"), line.has("loop")};
    if (line.has("frames")) {
        const auto range = QRegularExpression(R"(^(\d{1,9})(?:-(\d{1,9}))?$)").match(line.text("frames"));
        if (!range.hasMatch()) CommandLine::refuse("frames", line.text("frames"), "A-B, such as 0-299");
        film.share = {range.captured(1).toInt(), range.captured(range.lastCapturedIndex()).toInt()};
    }
    return film;
}

}  // namespace

int renderCommand(CommandLine& line) {
    line.addOption({"o", "output"}, "A still such as storm.png, or with --seconds, .mp4, .webm, .gif or f%04d.png.",
                   "FILE");
    line.addOption({"size"}, "The size in pixels.", "WxH", "1920x1080");
    line.addTimeOption();
    line.addQualityOption();
    line.addDeviceOption();
    line.addOption({"supersample"}, "Samples for each pixel, each way, from 1 to 4.", "N");
    line.addOption({"seconds"}, "The length of a film.", "S");
    line.addOption({"fps"}, "Its frames for each second, from 1 to 240, such as 24 or 30000/1001.", "N", "30");
    line.addOption({"loop"}, "Makes the scene repeat exactly after --seconds, which must be 20 or more.");
    line.addOption({"frames"}, "Renders only these frames, counted from 0, both included.", "A-B");
    line.parse(CommandLine::Presets::One);

    const QString output = absolutePath(line.text("output"));
    const bool isFilm =
        isFilmName(output) || line.has("seconds") || line.has("fps") || line.has("loop") || line.has("frames");
    Meter meter;
    const Film film = isFilm ? readFilm(line) : Film();
    const Shot shot = readShot(line);
    if (film.loops && film.seconds >= shortestLoop) report(describeLoop(shot.preset, film.loopLength()));

    const Progress progress = [&](double done) { meter.advance(done); };
    if (!isFilm) {
        exportStill(shot, output, progress);
    } else if (const std::string notice = exportFilm(shot, film, output, progress); !notice.empty()) {
        meter.clear();
        report(notice);
    }
    return 0;
}

}  // namespace storm
