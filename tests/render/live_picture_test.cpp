#include <random>
#include <valarray>

#include "scene/files/preset_file.h"
#include "scene/platform/headless.h"
#include "scene/render/gl/offscreen.h"
#include "scene/render/refinement.h"
#include "scene/render/renderer.h"
#include "scene/sim/simulation.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

class LivePictureTest : public QObject {
    Q_OBJECT

    static constexpr glm::ivec2 size = {240, 136};
    HeadlessContext context_;
    Renderer renderer_;
    Offscreen offscreen_;
    const Preset gale_ = with({"lightning.perMinute=0"}, loadPreset("gale").preset);

    QImage readPicture(glm::ivec2 sides = size) {
        QImage image(sides.x, sides.y, QImage::Format_RGBX8888);
        offscreen_.read({image.bits(), static_cast<std::size_t>(image.sizeInBytes())});
        return image;
    }

    QImage picture(const Frame& frame, const QualitySettings& quality, History history = History::None) {
        renderer_.draw(frame, {.size = size, .quality = quality, .history = history}, offscreen_.framebuffer(size));
        return readPicture();
    }

    /// How far the window's picture of this frame is from one that is drawn afresh.
    double staleness(const Frame& frame, History history = History::Continues) {
        const QualitySettings quality = liveSettingsFor(Quality::Standard);
        const QImage live = picture(frame, quality, history);
        // The texels of the two skies lie on different grids.
        const auto coarse = [](const QImage& image) {
            return image.scaled(30, 17, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        return difference(coarse(live), coarse(picture(frame, quality)));
    }

    /// Seeks, plays at 25 frames a second, and returns the staleness of each frame.
    std::vector<double> stalenesses(const Preset& preset, double from, int frames) {
        Simulation simulation(preset, {from});
        std::vector<double> all;
        for (int frame = 0; frame < frames; ++frame) {
            simulation.advanceTo(from + frame / 25.0);
            all.push_back(staleness(simulation.frame(), frame == 0 ? History::AfterEdit : History::Continues));
        }
        return all;
    }

    /// Seeks, plays, and returns how much the sky changes from each frame to the next.
    std::valarray<double> skySteps(const Preset& preset, double from) {
        Simulation simulation(with({"ship.visible=false", "rain.count=0", "waves=[]"}, preset), {from});
        std::vector<double> steps;
        QImage last;
        for (int frame = 0; frame < 55; ++frame) {
            simulation.advanceTo(from + frame / 25.0);
            // Its rows are from the bottom up.
            const QImage sky = picture(simulation.frame(), liveSettingsFor(Quality::Standard), History::Continues)
                                   .copy(0, size.y * 2 / 3, size.x, size.y / 3);
            // Until then, the two images that fade were drawn only one frame apart.
            if (frame > 22) steps.push_back(difference(sky, last));
            last = sky;
        }
        return {steps.data(), steps.size()};
    }

private slots:
    void aMovingSkyKeepsUpWithTheWindTheCameraAndKeys() {
        for (const char* setting :
             {"camera.orbitSpeed=0", "camera.orbitSpeed=40", "camera.view=deck", "camera.elevation=-20"}) {
            const double worst = std::ranges::max(stalenesses(with({setting}, gale_), 10, 36));
            // Above 0, or it would not be using earlier frames at all.
            QVERIFY2(worst > 0.3 && worst < 2.5, qPrintable(QString("%1: %2").arg(setting).arg(worst)));
        }
        // At this quality, the cover is rounded to steps, and one of those is 3.5 levels.
        VERIFY_NEAR(std::ranges::max(stalenesses(loadPreset("voyage").preset, 33, 75)), 0, 5);
    }

    void cloudsMoveWithoutAJolt() {
        std::valarray<double> sums;
        for (const double from : {10, 50, 130}) {
            const std::valarray<double> steps = skySteps(gale_, from);
            for (std::size_t i = 1; i < steps.size(); ++i)
                VERIFY_NEAR(std::log(steps[i] / steps[i - 1]), 0, std::log(1.2));
            if (sums.size() == 0) sums.resize(steps.size());
            sums += steps;
        }
        // A slower pulse comes at the same frames whatever the clouds are, so it stays in the sum.
        VERIFY_NEAR(sums.max() / sums.min(), 1, 0.2);
    }

    void lowFastCloudsFadeToTheEnd() {
        const std::valarray<double> steps =
            skySteps(with({"lightning.perMinute=0", "sky.scud=0"}, loadPreset("hurricane").preset), 10);
        VERIFY_NEAR(steps.max() / steps.min(), 1, 0.4);
    }

    void aSkyThatHasNotChangedIsNotDrawnAgain() {
        const auto drawCalls = [&](double time, History history) {
            renderer_.beginCounting(false);
            picture(Simulation(gale_, {time}).frame(), settingsFor(Quality::Standard), history);
            return renderer_.endCounting().drawCalls;
        };
        // A still keeps its sky map, and a window also the camera's image.
        for (const auto& [history, kept] : {std::pair(History::None, 1U), {History::AfterEdit, 2U}}) {
            drawCalls(400, history);
            const std::size_t afterSeek = drawCalls(500, history);
            QCOMPARE(drawCalls(500, history), afterSeek - kept);
        }
    }

    void aFlashACutAndASeekShowAtOnce() {
        const Preset directed = animated(R"({"length": 9, "cues": [{"time": 0.59, "event": "lightning"}], "tracks": {
            "camera.azimuth": [{"time": 0, "value": 60, "ease": "hold"}, {"time": 2.39, "value": 200}],
            "sky.cloudCover": [{"time": 0, "value": 0.8, "ease": "hold"}, {"time": 2.79, "value": 0.7}]}})",
                                         gale_);
        const std::vector<double> played = stalenesses(directed, 0, 72);
        for (const std::size_t frame : {15U, 60U, 70U}) QVERIFY(played[frame - 1] > 0.3 && played[frame] < 0.05);
        for (const double time : {40.0, 43.0, 400.0, 39.0})
            VERIFY_NEAR(staleness(Simulation(gale_, {time}).frame()), 0, 0.05);
    }

    void theSmallestEditOfAnyParameterShowsAtOnce() {
        for (const auto& parameter : presetParameters()) {
            if (parameter.kind != Kind::Number && parameter.kind != Kind::Color && parameter.kind != Kind::Switch)
                continue;
            if (!QStringList({"sky", "sun", "fog", "rain"}).contains(std::string(parameter.group).c_str()) &&
                parameter.key != "exposure")
                continue;
            Preset edited = gale_;
            const Value value = parameter.get(edited);
            // An offset has no slider, and is in metres.
            const double step =
                parameter.isHidden ? 100 : 0.012 * (parameter.range.sliderMax - parameter.range.sliderMin);
            if (const auto* number = std::get_if<double>(&value)) parameter.set(edited, *number + step);
            if (const auto* color = std::get_if<Color>(&value)) parameter.set(edited, Color{color->rgb ^ 0x010101});
            if (const auto* isOn = std::get_if<bool>(&value)) parameter.set(edited, !*isOn);
            staleness(Simulation(gale_, {5}).frame(), History::AfterEdit);
            const double gap = staleness(Simulation(edited, {5}).frame(), History::AfterEdit);
            QVERIFY2(gap < 0.05, qPrintable(QString("%1: %2").arg(parameter.path().c_str()).arg(gap)));
        }
    }

    void aWindowLeavesNoTraceInAStill() {
        const Simulation still(gale_, {20});
        const QImage before = picture(still.frame(), settingsFor(Quality::Medium));
        stalenesses(loadPreset("night").preset, 19, 12);
        QCOMPARE(difference(picture(still.frame(), settingsFor(Quality::Medium)), before), 0);
    }

    void stepsOfAnyLengthGiveTheWholePicture() {
        const Simulation simulation(gale_, {8});
        const RenderSettings settings = {{1200, 136}, settingsFor(Quality::High)};
        std::vector<QImage> pictures;
        for (const double stepSeconds : {0.0, 1e6}) {
            // Another sky, so that this one has to be prepared.
            picture(Simulation(loadPreset("night").preset).frame(), settingsFor(Quality::Standard));
            Refinement refinement(settings, stepSeconds);
            int steps = 0;
            for (; !refinement.isDone(); ++steps) refinement.step(renderer_, simulation.frame());
            QVERIFY(stepSeconds == 0 ? steps > 20 : steps == 1);
            renderer_.renderBloom(gale_.grade);
            renderer_.postProcess(gale_.grade, settings, offscreen_.framebuffer(settings.size));
            pictures.push_back(readPicture(settings.size));
        }
        QCOMPARE(difference(pictures[0], pictures[1]), 0);
        renderer_.draw(simulation.frame(), settings, offscreen_.framebuffer(settings.size));
        VERIFY_NEAR(difference(pictures[0], readPicture(settings.size)), 0, 0.1);
    }

    void pixelsAddTheShortWavesInAnyOrder() {
        const Preset bare =
            with({"ship.visible=false", "rain.count=0", "foam.spray=0", "foam.opacity=0", "water.ripples=0",
                  "water.roughness=0.3", "creatures.sharks=0", "creatures.serpent=false", "camera.elevation=50",
                  "camera.distance=20", "camera.fov=25"},
                 gale_);
        // A fine mesh carries all terms itself, exactly. A coarse one leaves the short ones to the pixels.
        const auto gapToFineMesh = [&](const Preset& preset) {
            QualitySettings coarse = settingsFor(Quality::Medium);
            coarse.seaCellScale = 1;
            coarse.seaTolerance = 0.15F;
            coarse.minSeaCell = 0.5F;
            coarse.seaShading = SeaShading::WavesAndLight;
            QualitySettings fine = coarse;
            fine.seaCellScale = 0.1F;
            fine.seaTolerance = 1e-3F;
            fine.minSeaCell = 0.06F;
            const Simulation simulation(preset, {8});
            const QImage exact = picture(simulation.frame(), fine);
            const QImage split = picture(simulation.frame(), coarse);
            coarse.seaShading = SeaShading::Ripples;

            return difference(split, exact) / difference(picture(simulation.frame(), coarse), exact);
        };
        Preset reversed = bare;
        std::ranges::reverse(reversed.waves);
        // Without chop, the order makes no difference to the sea.
        Preset shuffled = with({"water.chop=0"}, bare);
        std::ranges::shuffle(shuffled.waves, std::mt19937(3));
        for (const Preset& preset : {bare, reversed, shuffled}) VERIFY_NEAR(gapToFineMesh(preset), 0, 0.5);
    }
};

QTEST_GUILESS_MAIN(LivePictureTest)
#include "live_picture_test.moc"
