#include "app/window_bench.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QTimer>
#include <algorithm>
#include <functional>
#include <stdexcept>
#include <vector>

#include "app/drag_bench.h"
#include "app/window_application.h"
#include "scene/base/median.h"
#include "scene/base/rounding.h"
#include "scene/platform/process.h"
#include "ui/main_window.h"
#include "ui/panels/gallery.h"
#include "ui/view/viewport.h"

namespace storm {

namespace {

/// Lets the window run until `isDone` holds after a picture has reached the screen.
void playUntil(Viewport& viewport, const std::function<bool()>& isDone) {
    constexpr int patienceMilliseconds = 120'000;
    QEventLoop loop;
    QTimer silence;
    silence.callOnTimeout(&loop, [&] { loop.exit(1); });
    silence.start(patienceMilliseconds);
    QObject::connect(&viewport, &Viewport::frameSwapped, &loop, [&] {
        silence.start();
        if (isDone()) loop.quit();
    });
    if (loop.exec() != 0 || !viewport.isVisible()) throw std::runtime_error("the window has stopped drawing");
}

double framesPerSecond(Viewport& viewport, double seconds) {
    int frames = 0;
    const QObject counter;
    QObject::connect(&viewport, &Viewport::drawn, &counter, [&] { ++frames; });
    QElapsedTimer timer;
    timer.start();
    playUntil(viewport, [&] { return secondsOf(timer) >= seconds; });
    return std::round(10 * frames / secondsOf(timer)) / 10;
}

/// The milliseconds from each of a few edits of a parameter until a picture that has it is on screen.
std::vector<double> editTimes(MainWindow& window, std::string_view path, double step) {
    constexpr int edits = 5;
    const Parameter<Preset>& parameter = *findParameter(path);
    Viewport& viewport = window.viewport();
    const double start = std::get<double>(parameter.get(window.document().now()));
    const double way = start + edits * step <= parameter.range.max ? 1 : -1;
    std::vector<double> times;
    for (int edit = 1; edit <= edits; ++edit) {
        // The edits fall evenly over the time of a frame.
        QEventLoop pause;
        QTimer::singleShot(qRound(1000 * viewport.period() * (2 + (edit - 0.5) / edits)), Qt::PreciseTimer, &pause,
                           &QEventLoop::quit);
        pause.exec();

        QElapsedTimer timer;
        timer.start();
        window.document().setAtPlayhead("Bench", parameter, start + way * edit * step);
        window.document().finishEdit();
        playUntil(viewport, [&, wanted = viewport.revision()] { return viewport.paintedRevision() >= wanted; });
        times.push_back(1000 * secondsOf(timer));
    }
    return times;
}

}  // namespace

Json benchWindow(const WindowBench& bench) {
    // So that it neither reads the user's settings nor changes them.
    const QTemporaryDir home;
    if (!home.isValid()) throw std::runtime_error("there is no temporary folder for the editor's settings");
    qputenv("STORMAHEAD_HOME", home.path().toLocal8Bit());
    const auto application = openDisplay();
    MainWindow window(bench.loaded);
    Viewport& viewport = window.viewport();
    viewport.setOptions({.quality = bench.quality});
    window.resize(bench.size);
    window.show();

    // The ladder settles, and the gallery draws its thumbnails, which a user's editor has already.
    constexpr double warmUpSeconds = 2.5;
    framesPerSecond(viewport, warmUpSeconds);
    playUntil(viewport, [&] { return !window.findChild<Gallery*>()->isDrawing(); });
    window.transport().stopAt(bench.time);
    window.transport().setPaused(false);
    framesPerSecond(viewport, warmUpSeconds);

    const double fps = framesPerSecond(viewport, bench.seconds);
    const RenderThread::Request drawn = viewport.picture().request;
    const auto sizeText = [](QSize size) { return std::to_string(size.width()) + "x" + std::to_string(size.height()); };
    Json result = {{"renderer", viewport.device()},
                   {"window", sizeText(window.size())},
                   {"size", sizeText(drawn.size)},
                   {"quality", nameOf(drawn.rung.quality)},
                   {"scale", drawn.rung.scale},
                   {"fps", fps},
                   {"edit_ms", 0}};

    std::vector<double> all;
    for (const auto& [path, step] : {std::pair("beaufort.force"_path, 0.2),
                                     {"foam.opacity"_path, 0.05},
                                     {"sky.cloudCover"_path, 0.05},
                                     {"sun.azimuth"_path, 5},
                                     {"grade.exposure"_path, 0.1}}) {
        const std::vector<double> times = editTimes(window, path, step);
        result["edit_ms_by_parameter"][path] = rounded(medianOf(times), 10);
        all.insert(all.end(), times.begin(), times.end());
    }
    result["edit_ms"] = rounded(medianOf(all), 10);
    result["memory_mib"] = std::round(peakMebibytes());
    result["drag_ms"] = benchDrags(window);
    return result;
}

}  // namespace storm
