
#include <QElapsedTimer>

#include "app/commands.h"
#include "app/window_bench.h"
#include "scene/platform/headless.h"
#include "scene/platform/process.h"
#include "scene/preset/json/json_text.h"
#include "scene/render/gl/driver.h"
#include "scene/render/gl/offscreen.h"
#include "scene/render/renderer.h"
#include "scene/sim/simulation.h"

namespace storm {
namespace {

constexpr int warmUpFrames = 5;

struct Sample {
    double frame = 0;
    double update = 0;
    DrawCosts costs = {};
};

double milliseconds(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e6; }

double tidy(double value) { return std::round(value * 1000) / 1000; }

template <class Figure>
auto percentile(std::vector<Sample> samples, double fraction, Figure figure) {
    std::ranges::sort(samples, {}, figure);
    return std::invoke(figure, samples[static_cast<std::size_t>(fraction * static_cast<double>(samples.size()))]);
}

int benchEditor(const CommandLine& line) {
    line.refuseAny({"frames", "device", "passes"}, "used with --window");
    const RenderRequest request = line.request();
    const Json result = benchWindow({.loaded = {CommandLine::withShip(request.preset)},
                                     .time = request.still.time,
                                     .size = line.has("size") ? line.size("size") : QSize(1440, 810),
                                     .quality = line.has("quality") ? std::optional(line.quality()) : std::nullopt,
                                     .seconds = line.number("seconds", 0.1, 86400)});
    print(result.dump(2) + "\n");
    return 0;
}

}  // namespace

int benchCommand(CommandLine& line) {
    QElapsedTimer sinceStart;
    sinceStart.start();
    line.addOption({"size"}, "The size in pixels. With --window it is that of the whole window, 1440x810 by default.",
                   "WxH", "1280x720");
    line.addOption({"frames"}, "How many frames to time.", "N", "120");
    line.addTimeOption();
    line.addQualityOption();
    line.addDeviceOption();
    line.addOption({"passes"}, "Also times each pass, which in software slows the whole frame.");
    line.addOption({"window"}, "Plays the real editor instead, and also times edits.");
    line.addOption({"seconds"}, "How long the editor is timed for.", "S", "10");
    line.parse(CommandLine::Presets::One);
    if (line.has("window")) return benchEditor(line);
    line.refuseAny({"seconds"}, "used without --window");
    const QSize size = line.size("size");
    const int frames = line.whole("frames", 1, 1000000);
    const RenderRequest request = line.request();
    Simulation simulation(CommandLine::withShip(request.preset), request.still.clock());
    simulation.setView(request.still.view);
    const HeadlessContext context(line.device());
    Renderer renderer;
    Offscreen offscreen;
    const Quality quality = line.has("quality") ? line.quality() : movingQuality();
    const RenderSettings target = {
        .size = {size.width(), size.height()}, .quality = liveSettingsFor(quality), .history = History::Continues};
    const auto timeFrame = [&](double time) {
        QElapsedTimer timer;
        timer.start();
        simulation.advanceTo(time);
        Sample sample = {.update = milliseconds(timer)};
        renderer.beginCounting(line.has("passes"));
        renderer.draw(simulation.frame(), target, offscreen.framebuffer(target.size));
        sample.costs = renderer.endCounting();
        awaitDriver();
        sample.frame = milliseconds(timer);
        return sample;
    };

    double firstFrame = 0;
    double total = 0;
    std::vector<Sample> samples;
    for (int i = 0; i < warmUpFrames + frames; ++i) {
        const Sample sample = timeFrame(frameTime(request.still.time, i, 60));
        if (i == 0) firstFrame = milliseconds(sinceStart);
        if (i < warmUpFrames) continue;
        samples.push_back(sample);
        total += sample.frame;
    }

    const auto median = [&](auto figure) { return percentile(samples, 0.5, figure); };
    Json result = {
        {"renderer", driverName()},
        {"size", std::to_string(size.width()) + "x" + std::to_string(size.height())},
        {"quality", nameOf(quality)},
        {"frames", frames},
        {"frame_ms",
         {{"median", tidy(median(&Sample::frame))},
          {"mean", tidy(total / frames)},
          {"p99", tidy(percentile(samples, 0.99, &Sample::frame))}}},
        {"cpu_update_ms", tidy(median(&Sample::update))},
        {"draw_calls", median([](const Sample& sample) { return sample.costs.drawCalls; })},
        {"triangles", median([](const Sample& sample) { return sample.costs.triangles; })},
        {"first_frame_ms", tidy(firstFrame)},
        {"memory_mib", tidy(peakMebibytes())},
    };
    for (std::size_t pass = 0; line.has("passes") && pass < passNames.size(); ++pass) {
        result["pass_ms"][passNames[pass]] =
            tidy(median([&](const Sample& sample) { return sample.costs.passMilliseconds[pass]; }));
    }
    print(result.dump(2) + "\n");
    return 0;
}

}  // namespace storm
