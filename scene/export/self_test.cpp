#include "scene/export/self_test.h"

#include <QElapsedTimer>
#include <QSysInfo>
#include <algorithm>
#include <cmath>
#include <vector>

#include "scene/base/median.h"
#include "scene/export/references.h"
#include "scene/files/preset_file.h"
#include "scene/render/gl/driver.h"
#include "scene/render/sea/sea_probe.h"
#include "scene/sim/simulation.h"

namespace storm {

namespace {

/// In levels. Stills from an NVIDIA GPU differed by up to 4.5 from those of llvmpipe, which draws the references.
constexpr double pictureTolerance = 6;

constexpr glm::ivec2 timedSize = {1920, 1080};

/// The median over about a second.
double frameSeconds(ReferenceRenderer& renderer, Quality quality) {
    constexpr int warmUpFrames = 2;
    Simulation simulation(loadPreset("gale").preset);
    std::vector<double> times;
    double total = 0;
    for (int frame = 0; times.size() < 3 || (total < 1 && times.size() < 60); ++frame) {
        QElapsedTimer timer;
        timer.start();
        simulation.advanceTo(frame / 60.0);
        renderer.drawMoving(simulation.frame(), quality, timedSize);
        if (frame >= warmUpFrames) total += times.emplace_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return medianOf(times);
}

/// The largest difference between the heights that the GPU and the CPU find, in millimetres.
double heightError() {
    const Simulation simulation(loadPreset("hurricane").preset, {3600});
    const Sea& sea = simulation.frame().sea;
    double worst = 0;
    for (const glm::dvec2 point : {glm::dvec2(0, 0), {-26, 41.5}, {260, -120}}) {
        const double error = std::abs(sampleOnGpu(sea, point).x - sea.height(point));
        if (std::isnan(error)) return error;
        worst = std::max(worst, error);
    }
    return 1000 * worst;
}

}  // namespace

bool runSelfTest(const std::string& device, const std::function<void(const QString&)>& say) {
    ReferenceRenderer renderer(device);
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
        check(reference.name(), pictureTolerance, "levels",
              [&] { return reference.differenceTo(renderer.render(reference, loadPreset(reference.preset).preset)); });
    }
    check("the sea's height", 5, "mm", heightError);

    say(QString("\nSpeed of gale at %1x%2").arg(timedSize.x).arg(timedSize.y));
    for (const Quality quality : {Quality::Standard, Quality::Medium, Quality::High}) {
        attempt(QString::fromStdString(std::string(nameOf(quality))), [&] {
            const double seconds = frameSeconds(renderer, quality);
            return QString("%1 ms, or %2 frames a second").arg(1000 * seconds, 0, 'f', 1).arg(1 / seconds, 0, 'f', 0);
        });
    }
    say(isAllRight ? "\nAll is right." : "\nSomething is wrong. Please paste this report into a bug report.");
    return isAllRight;
}

}  // namespace storm
