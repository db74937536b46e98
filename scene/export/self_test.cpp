#include "scene/export/self_test.h"

#include <QElapsedTimer>
#include <QSysInfo>
#include <QTransform>
#include <algorithm>
#include <array>
#include <vector>

#include "scene/export/offscreen_renderer.h"
#include "scene/export/references.h"
#include "scene/files/preset_file.h"
#include "scene/render/gl/driver.h"
#include "scene/render/sea/sea_probe.h"
#include "scene/sim/simulation.h"

namespace storm {

namespace {

/// An NVIDIA GPU differs from llvmpipe, which drew the references, by up to 4.5 levels.  A moving
/// window draws clouds and reflections smaller.
constexpr double stillTolerance = 6;
constexpr double movingTolerance = 10;

constexpr glm::ivec2 timedSize = {1920, 1080};

QString qualityText(Quality quality) { return QString::fromStdString(std::string(nameOf(quality))); }

/// Plays `gale` as a window would, in the context that is current.
class LivePlayer {
public:
    void draw(Quality quality, glm::ivec2 size, double time) {
        simulation_.advanceTo(time);
        const RenderSettings settings = {
            .size = size, .quality = liveSettingsFor(quality), .history = History::Continues};
        renderer_.draw(simulation_.frame(), settings, offscreen_.framebuffer(size));
        awaitDriver();
    }

    /// The picture at the references' time, after enough frames that its sky comes from earlier ones.
    QImage pictureInMotion(Quality quality) {
        constexpr int frames = 12;
        const QSize size = Reference::size;
        simulation_.seek(Reference::time - frames / 60.0);
        for (int left = frames; left >= 0; --left)
            draw(quality, {size.width(), size.height()}, Reference::time - left / 60.0);
        QImage rowsFromBottom(size, QImage::Format_RGBX8888);
        offscreen_.read({rowsFromBottom.bits(), static_cast<std::size_t>(rowsFromBottom.sizeInBytes())});
        return rowsFromBottom.transformed(QTransform::fromScale(1, -1));
    }

    /// The median over about a second.
    double frameSeconds(Quality quality) {
        constexpr int warmUpFrames = 2;
        std::vector<double> times;
        double total = 0;
        for (int frame = 0; times.size() < 3 || (total < 1 && times.size() < 60); ++frame) {
            QElapsedTimer timer;
            timer.start();
            draw(quality, timedSize, simulation_.frame().clock.time + 1.0 / 60);
            if (frame >= warmUpFrames) total += times.emplace_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

private:
    Simulation simulation_{loadPreset("gale").preset};
    Renderer renderer_;
    Offscreen offscreen_;
};

/// The largest difference between the heights that the GPU and the CPU find, in millimetres.
double heightError() {
    const Simulation simulation(loadPreset("hurricane").preset, {3600});
    const Sea& sea = simulation.frame().sea;
    double worst = 0;
    for (const glm::dvec2 point : {glm::dvec2(0, 0), {-26, 41.5}, {260, -120}}) {
        const double error = std::abs(sampleOnGpu(sea, point).x - sea.height(point));
        // Written so that a NaN is kept.
        if (!(error <= worst)) worst = error;
    }
    return 1000 * worst;
}

}  // namespace

bool runSelfTest(const std::string& device, const std::function<void(const QString&)>& say) {
    OffscreenRenderer stills(device);
    say("System: " + QSysInfo::prettyProductName() + ", " + QSysInfo::currentCpuArchitecture() + ", Qt " + qVersion());
    say("Device: " + QString::fromStdString(driverName()));
    say("Driver: OpenGL " + QString::fromStdString(driverVersion()));

    bool isAllRight = true;
    const auto attempt = [&](const QString& name, const std::function<QString()>& job) {
        try {
            say(name.leftJustified(28) + job());
        } catch (const std::exception& error) {
            isAllRight = false;
            say(name.leftJustified(28) + "FAILED  " + error.what());
        }
    };
    const auto check = [&](const QString& name, double limit, const char* unit,
                           const std::function<double()>& measure) {
        attempt(name, [&] {
            const double error = measure();
            isAllRight = isAllRight && error <= limit;
            return QString(error <= limit ? "ok      " : "WRONG   ") +
                   QString("off by %1 %2, of %3 allowed").arg(error, 0, 'f', 1).arg(unit).arg(limit);
        });
    };

    say("\nPictures");
    for (const Reference& reference : references()) {
        check(reference.preset + ", " + qualityText(reference.quality), stillTolerance, "levels", [&] {
            return reference.differenceTo(stills.render(
                {loadPreset(reference.preset).preset, {Reference::time, {}, reference.quality}, Reference::size}));
        });
    }
    LivePlayer player;
    const std::array liveQualities = {Quality::Standard, Quality::Medium, Quality::High};
    for (const Quality quality : liveQualities) {
        check("gale, " + qualityText(quality) + ", moving", movingTolerance, "levels", [&] {
            return Reference{"gale", quality}.differenceTo(player.pictureInMotion(quality));
        });
    }
    check("the sea's height", 5, "mm", heightError);

    say(QString("\nSpeed of gale at %1x%2").arg(timedSize.x).arg(timedSize.y));
    for (const Quality quality : liveQualities) {
        attempt(qualityText(quality), [&] {
            const double seconds = player.frameSeconds(quality);
            return QString("%1 ms, or %2 frames a second").arg(1000 * seconds, 0, 'f', 1).arg(1 / seconds, 0, 'f', 0);
        });
    }
    say(isAllRight ? "\nAll is right." : "\nSomething is wrong. Please paste this report into a bug report.");
    return isAllRight;
}

}  // namespace storm
