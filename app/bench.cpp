#include <sys/resource.h>

#include <QElapsedTimer>

#include "app/commands.h"
#include "scene/params/json_text.h"
#include "scene/render/headless.h"
#include "scene/render/renderer.h"
#include "scene/sim/simulation.h"

namespace storm {
namespace {

constexpr int warmUpFrames = 5;

double milliseconds(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e6; }

template <class Number>
Number percentile(std::vector<Number> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size()))];
}

double tidy(double value) { return std::round(value * 1000) / 1000; }

double peakMebibytes() {
    rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

}  // namespace

int benchCommand(CommandLine& line) {
    QElapsedTimer sinceStart;
    sinceStart.start();
    line.addOption({"size"}, "The size in pixels.", "WxH", "1280x720");
    line.addOption({"frames"}, "How many frames to time.", "N", "120");
    line.parse(CommandLine::Presets::One);
    const QSize size = line.size("size");
    const int frames = line.whole("frames", 1, 1000000);

    Simulation simulation(line.preset());
    const HeadlessContext context;
    Renderer renderer;
    Offscreen offscreen;
    const Target target = offscreen.target({size.width(), size.height()}, defaultQuality());

    double firstFrame = 0;
    std::vector<double> frameTimes;
    std::vector<double> updateTimes;
    std::vector<std::size_t> drawCalls;
    std::vector<std::size_t> triangles;
    for (int i = 0; i < warmUpFrames + frames; ++i) {
        QElapsedTimer timer;
        timer.start();
        simulation.advanceTo(i / 60.0);
        const double update = milliseconds(timer);
        const DrawCosts counts = renderer.draw(simulation.frame(), target);
        Offscreen::wait();
        if (i == 0) firstFrame = milliseconds(sinceStart);
        if (i < warmUpFrames) continue;
        frameTimes.push_back(milliseconds(timer));
        updateTimes.push_back(update);
        drawCalls.push_back(counts.drawCalls);
        triangles.push_back(counts.triangles);
    }

    Target timed = target;
    timed.timesPasses = true;
    std::array<std::vector<double>, passNames.size()> passTimes;
    for (int i = 0; i < 15; ++i) {
        const DrawCosts costs = renderer.draw(simulation.frame(), timed);
        for (std::size_t pass = 0; pass < passNames.size(); ++pass)
            passTimes[pass].push_back(costs.passMilliseconds[pass]);
    }
    Json passes;
    for (std::size_t pass = 0; pass < passNames.size(); ++pass)
        passes[passNames[pass]] = tidy(percentile(passTimes[pass], 0.5));

    const Json result = {
        {"renderer", driverName()},
        {"size", std::to_string(size.width()) + "x" + std::to_string(size.height())},
        {"frames", frames},
        {"frame_ms", {{"median", tidy(percentile(frameTimes, 0.5))}, {"p99", tidy(percentile(frameTimes, 0.99))}}},
        {"pass_ms", passes},
        {"cpu_update_ms", tidy(percentile(updateTimes, 0.5))},
        {"draw_calls", percentile(drawCalls, 0.5)},
        {"triangles", percentile(triangles, 0.5)},
        {"first_frame_ms", tidy(firstFrame)},
        {"memory_mib", tidy(peakMebibytes())},
    };
    print(result.dump(2) + "\n");
    return 0;
}

}  // namespace storm
