#include <random>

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

    QImage readPicture() {
        QImage image(size.x, size.y, QImage::Format_RGBX8888);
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
        return difference(live, picture(frame, quality));
    }

    /// Plays at 25 frames a second, and returns the staleness of the worst frame.
    double worstStaleness(const Preset& preset, double from, double to) {
        Simulation simulation(preset, {from});
        double worst = 0;
        for (int frame = 0; from + frame / 25.0 <= to; ++frame) {
            simulation.advanceTo(from + frame / 25.0);
            worst = std::max(worst, staleness(simulation.frame()));
        }
        return worst;
    }

private slots:
    void aMovingSkyKeepsUpWithTheWindTheCameraAndKeys() {
        for (const char* setting :
             {"camera.orbitSpeed=0", "camera.orbitSpeed=40", "camera.view=deck", "camera.elevation=-20"})
            VERIFY_NEAR(worstStaleness(with({setting}, gale_), 10, 11.5), 0, 1);
        VERIFY_NEAR(worstStaleness(loadPreset("voyage").preset, 33, 36), 0, 2);
    }

    void mostFramesReuseTheSky() {
        const auto drawsAt = [&](double time) {
            renderer_.beginCounting(false);
            picture(Simulation(gale_, {time}).frame(), liveSettingsFor(Quality::Standard), History::Continues);
            return renderer_.endCounting().drawCalls;
        };
        const std::size_t afterSeek = drawsAt(500);
        QCOMPARE(drawsAt(500), afterSeek - 2);
        QVERIFY(staleness(Simulation(gale_, {500.2}).frame()) > 0);
    }

    void aFlashACutAndASeekShowAtOnce() {
        const Preset directed = animated(R"({"length": 9, "cues": [{"time": 1, "event": "lightning"}], "tracks": {
            "camera.azimuth": [{"time": 0, "value": 60, "ease": "hold"}, {"time": 2.5, "value": 200}],
            "sky.cloudCover": [{"time": 0, "value": 0.8, "ease": "hold"}, {"time": 2.9, "value": 0.7}]}})",
                                         gale_);
        VERIFY_NEAR(worstStaleness(directed, 0.6, 3.2), 0, 1);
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
            const double step = 0.012 * (parameter.range.sliderMax - parameter.range.sliderMin);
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
        worstStaleness(loadPreset("night").preset, 19, 19.5);
        QCOMPARE(difference(picture(still.frame(), settingsFor(Quality::Medium)), before), 0);
    }

    void slicesOfAnySizeGiveTheWholePicture() {
        const Simulation simulation(gale_, {8});
        const RenderSettings settings = {size, settingsFor(Quality::High)};
        for (const auto& [stepSeconds, fewestSteps] : {std::pair(1e-6, 30), {1e3, 2}}) {
            // Another sky, so that this one has to be prepared.
            picture(Simulation(loadPreset("night").preset).frame(), settingsFor(Quality::Standard));
            Refinement refinement(settings, stepSeconds, 1e-5);
            int steps = 0;
            for (; !refinement.isDone(); ++steps) refinement.step(renderer_, simulation.frame());
            QVERIFY(steps >= fewestSteps && steps < 10 * fewestSteps);
            renderer_.renderBloom(gale_.grade);
            renderer_.postProcess(gale_.grade, settings, offscreen_.framebuffer(size));
            const QImage sliced = readPicture();
            VERIFY_NEAR(difference(sliced, picture(simulation.frame(), settings.quality)), 0, 0.5);
        }
    }

    void pixelsAddTheShortWavesInAnyOrder() {
        const Preset bare = with({"ship.visible=false", "rain.count=0", "foam.spray=0", "creatures.sharks=0",
                                  "creatures.serpent=false", "camera.elevation=50", "camera.distance=25"},
                                 gale_);
        // A fine mesh carries all terms itself, exactly. A coarse one leaves the short ones to the pixels.
        const auto gapToFineMesh = [&](const Preset& preset) {
            QualitySettings coarse = settingsFor(Quality::Medium);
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
