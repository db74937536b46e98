#include "scene/animation/evaluator.h"
#include "scene/base/number_text.h"
#include "scene/edit/editing.h"
#include "scene/export/offscreen_renderer.h"
#include "scene/sim/sea_stats.h"
#include "scene/sim/simulation.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

Preset emptySea(double force, const std::vector<std::string>& settings) {
    return with(settings,
                with({"beaufort.force=" + exactText(force), "ship.visible=false", "creatures.sharks=0",
                      "creatures.serpent=false", "rain.count=0", "lightning.perMinute=0", "fog.visibility=20000",
                      "foam.spray=0", "fog.spray=0", "camera.distance=120", "sky.cloudCover=1", "grade.vignette=0"},
                     loadPreset("gale").preset));
}

double lightOf(QRgb pixel) { return std::pow(qGray(pixel) / 255.0, 2.2); }

}  // namespace

class WeatherTest : public QObject {
    Q_OBJECT

    /// Visits each pixel with and without foam, at several times.
    template <class Visit>
    void compareWithoutFoam(const Preset& preset, Quality quality, QSize size, Visit visit) {
        for (const double time : {3.0, 41.0, 97.0, 166.0}) {
            const Simulation simulation(preset, {time});
            const QImage white = renderer_.render({preset, {time, {}, quality}, size});
            const QImage plain = renderer_.render({with({"foam.opacity=0"}, preset), {time, {}, quality}, size});
            for (int y = 0; y < size.height(); ++y) {
                const double up = 1 - 2 * (y + 0.5) / size.height();
                const Ray ray = simulation.frame().view.rayThrough({0, up});
                for (int x = 0; x < size.width(); ++x)
                    visit(white.pixel(x, y), plain.pixel(x, y), -ray.origin.y / ray.direction.y);
            }
        }
    }

    OffscreenRenderer renderer_;

private slots:
    void whiteWaterCoversWhatMonahanFound() {
        for (const auto& [force, fraction] : {std::pair(6, 0.02), {8, 0.09}, {10, 0.27}}) {
            for (const Quality quality : {Quality::Standard, Quality::High}) {
                double white = 0;
                // White is at least a sixth of the way from the water's grey to paper.
                compareWithoutFoam(
                    emptySea(force, {"camera.elevation=89", "camera.fov=90"}), quality, {300, 300},
                    [&](QRgb with, QRgb without, double) { white += qGray(with) > qGray(without) + 40 ? 1 : 0; });
                VERIFY_NEAR(std::log(white / (4 * 300 * 300) / fraction), 0, std::log(1.5));
            }
        }
    }

    void aViolentStormHasPatchesOfSolidWhite() {
        const Preset preset =
            emptySea(11, {"camera.view=map", "camera.distance=300", "camera.fov=42", "sky.cloudCover=0.82"});
        // A patch of 6 pixels is 2 m wide.
        constexpr std::size_t side = 690;
        constexpr std::size_t patch = 6;
        for (const Quality quality : {Quality::Standard, Quality::High}) {
            std::vector<std::size_t> whiteInPatch(4 * side / patch * side / patch);
            std::size_t pixel = 0;
            compareWithoutFoam(preset, quality, {side, side}, [&](QRgb with, QRgb without, double) {
                whiteInPatch[pixel / side / patch * (side / patch) + pixel % side / patch] +=
                    qGray(with) >= qGray(without) + 120 ? 1 : 0;
                ++pixel;
            });
            const auto solid =
                std::ranges::count_if(whiteInPatch, [](std::size_t white) { return 5 * white >= 4 * patch * patch; });
            const double fraction = static_cast<double>(solid) / static_cast<double>(whiteInPatch.size());
            QVERIFY2(fraction >= 0.04 && fraction < 0.1, qPrintable(QString::number(fraction)));
        }
    }

    void blownSprayTakesTheHorizonButNotTheNearSea() {
        const auto picture = [&](const char* spray) {
            return renderer_.render({emptySea(8, {spray, "camera.elevation=0", "camera.orbitSpeed=0"}),
                                     {3, {}, Quality::Standard},
                                     {320, 180}});
        };
        const auto step = [](const QImage& image) {
            return difference(image.copy(0, 82, 320, 4), image.copy(0, 93, 320, 4));
        };
        const QImage clear = picture("fog.spray=0");
        const QImage blown = picture("fog.spray=1");
        QVERIFY(step(blown) < 0.5 * step(clear));
        const auto change = [&](int row) { return difference(clear.copy(0, row, 320, 6), blown.copy(0, row, 320, 6)); };
        QVERIFY(change(174) < 0.5 * change(93));
    }

    void theCloudsStayWhenTheWindTurnsAndChangeWithTheirSeed() {
        const Preset before =
            emptySea(9, {"sky.cloudCover=0.8", "sky.scud=0.5", "camera.elevation=-30", "camera.panY=120"});
        const auto sky = [&](const Preset& preset, double time) {
            return renderer_.render({preset, {time, {}, Quality::Standard}, {160, 90}});
        };
        VERIFY_NEAR(difference(sky(with({"wind.direction=100"}, before), 0), sky(before, 0)), 0, 0.01);
        for (const char* path : {"wind.direction", "wind.speed", "beaufort.direction"}) {
            Preset after = before;
            setParameter(after, *findParameter(path), 12.0, 500);
            VERIFY_NEAR(difference(sky(after, 500), sky(before, 500)), 0, 0.05);
            QVERIFY(difference(sky(after, 520), sky(before, 520)) > 1);
        }
        const Preset keyed = animated(
            R"({"tracks": {"wind.direction": [{"time": 0, "value": 200}, {"time": 30, "value": 90}]}})", before);
        VERIFY_NEAR(difference(sky(presetAt(keyed, {20}), 20), sky(keyed, 20)), 0, 0.05);

        QVERIFY(difference(sky(with({"sky.seed=1"}, before), 0), sky(before, 0)) > 5);
        const auto peaks = [](const Preset& preset) {
            std::vector<double> times;
            for (const Event& event : upcomingEvents(preset, {}, 60)) times.push_back(event.peak);
            return times;
        };
        QCOMPARE(peaks(with({"sky.seed=1"})), peaks({}));
    }

    void whitecapsReachTheDistance() {
        for (const int force : {6, 9}) {
            for (const Quality quality : {Quality::Standard, Quality::High}) {
                glm::dvec2 nearBy(0);
                glm::dvec2 farOff(0);
                compareWithoutFoam(emptySea(force, {"camera.elevation=12"}), quality, {640, 360},
                                   [&](QRgb with, QRgb without, double range) {
                                       const glm::dvec2 added = {lightOf(with) - lightOf(without), 1};
                                       if (range > 0 && range < 200) nearBy += added;
                                       if (range > 500 && range < 1000) farOff += added;
                                   });
                VERIFY_NEAR(std::log2(farOff.x / farOff.y / (nearBy.x / nearBy.y)), 0.5, 1.5);
            }
        }
    }

    void maxBoltsStandInThePresetsOwnView() {
        for (const char* name : {"gale", "night", "hurricane"}) {
            const Preset preset = loadPreset(name).preset;
            int strikes = 0;
            int seen = 0;
            for (const Event& event : upcomingEvents(preset, {}, 240)) {
                if (event.kind != Event::Kind::Strike) continue;
                const Viewpoint view = viewpointOf(withOrbit(preset.camera, {event.peak}), {}, galleon(), {});
                ++strikes;
                seen += dot(event.position, view.forward) > 0 && std::abs(view.project(event.position).x) < 16.0 / 9
                            ? 1
                            : 0;
            }
            QVERIFY2(strikes > 20 && seen > 0.7 * strikes, name);
        }
    }
};

QTEST_GUILESS_MAIN(WeatherTest)
#include "weather_test.moc"
