#include <glm/gtc/packing.hpp>

#include "scene/export/offscreen_renderer.h"
#include "scene/render/effects/sight_line.h"
#include "scene/render/effects/strokes.h"
#include "scene/sim/simulation.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

glm::dvec3 linearPixel(const QImage& light, int x, int y) {
    return glm::unpackHalf(reinterpret_cast<const glm::u16vec4*>(light.constScanLine(y))[x]);
}

Preset withNothingInTheAir(const std::vector<std::string>& settings, const Preset& base = {}) {
    return with(settings, with({"creatures.sharks=0", "creatures.serpent=false", "rain.count=0", "foam.spray=0",
                                "lightning.perMinute=0", "camera.orbitSpeed=0"},
                               base));
}

/// A steep, glowing sea, seen against colourless light. Every other one has no sun, and so no glints.
Preset wildFoamySea(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const auto any = [&](const std::string& key, unsigned least, unsigned count) {
        return key + "=" + std::to_string(least + random() % count);
    };
    const auto bearing = random() % 360;
    const Preset sea =
        with({any("beaufort.force", 10, 3), any("beaufort.seed", 0, 1000)}, loadPreset("hurricane").preset);
    return withNothingInTheAir(
        {"ship.visible=false", "water.chop=2.5", "foam.opacity=1", "foam.streaks=0.8", "foam.trails=1",
         "sky.color=#505050", "fog.color=#606060", "fog.visibility=20000", "sun.color=#ffffff", "camera.elevation=-12",
         "camera.fov=70", seed % 2 == 0 ? "sun.strength=0" : "sun.strength=3",
         seed % 3 == 0 ? "water.glow=#2a8a7c" : "water.glow=#00ffc0", "foam.start=-4", any("foam.full", 0, 3),
         "camera.azimuth=" + std::to_string(bearing), "sun.azimuth=" + std::to_string((bearing + 180) % 360)},
        sea);
}

/// The second at which a wave towers highest before the eye.
double timeOfSteepestFace(const Preset& preset) {
    Simulation simulation(preset);
    std::pair<double, double> highest = {-1e9, 0};
    for (int second = 1; second <= 60; ++second) {
        simulation.advanceTo(second);
        const Frame& frame = simulation.frame();
        highest = std::max(highest, {-frame.sea.clearance(frame.view.eye + 12.0 * frame.view.forward), second});
    }
    return highest.second;
}

/// The least height of the line of sight to the lantern above the water.
double lanternClearance(const Frame& frame) {
    const glm::dvec3 lantern = frame.ship.toWorld(frame.vessel->lantern);
    double least = frame.sea.clearance(lantern);
    for (int i = 1; i < 200; ++i) least = std::min(least, frame.sea.clearance(mix(frame.view.eye, lantern, i / 200.0)));
    return least;
}

/// The strokes of a bolt that are in a wide picture.
std::vector<Stroke> boltInView(const Frame& frame) {
    Strokes strokes;
    strokeLightning(strokes, frame);
    std::vector<Stroke> seen;
    std::ranges::copy_if(strokes, std::back_inserter(seen), [&](const Stroke& stroke) {
        const glm::dvec2 at = abs(frame.view.project(stroke.from));
        return dot(glm::dvec3(stroke.from) - frame.view.eye, frame.view.forward) > 0 && at.x < 16.0 / 9 && at.y < 1;
    });
    return seen;
}

/// The irradiance of a level surface, from the sun and from all the sky; and of one that faces down, from the sea.
struct Irradiance {
    double sun = 0;
    double above = 0;
    double below = 0;
    double brightestAbove = 0;
    double brightestBelow = 0;
};

Irradiance irradianceOf(const QImage& sphere, double sunElevation) {
    // The sun is straight ahead. This radius holds its disc, even where that widens to fit half floats.
    const double sunRadius = std::max(glm::radians(8.0), 2.5 * tau / std::min(sphere.width(), 2 * sphere.height()));
    const double pixelArea = tau / sphere.width() * tau / 2 / sphere.height();
    Irradiance sums;
    for (int y = 0; y < sphere.height(); ++y) {
        const double pitch = tau / 2 * (0.5 - (y + 0.5) / sphere.height());
        for (int x = 0; x < sphere.width(); ++x) {
            const double heading = tau * ((x + 0.5) / sphere.width() - 0.5);
            const double radiance = linearPixel(sphere, x, y).g;
            const double added = radiance * pixelArea * std::cos(pitch) * std::abs(std::sin(pitch));
            const double towardSun =
                std::sin(pitch) * std::sin(sunElevation) + std::cos(pitch) * std::cos(sunElevation) * std::cos(heading);
            (pitch > 0 ? sums.above : sums.below) += added;
            double& brightest = pitch > 0 ? sums.brightestAbove : sums.brightestBelow;
            brightest = std::max(brightest, radiance);
            if (towardSun > std::cos(sunRadius)) sums.sun += added;
        }
    }
    return sums;
}

}  // namespace

class LightTest : public QObject {
    Q_OBJECT

    QImage linearPicture(const Preset& preset, const StillSettings& still, QSize size) {
        return renderer_.render({.preset = preset, .still = still, .size = size, .depth = PixelFormat::LinearHalf});
    }

    OffscreenRenderer renderer_;

    /// What the lantern adds to the picture, a little above its flame.
    double lanternGlow(const Preset& lit, const Frame& frame) {
        constexpr QSize size = {160, 90};
        const glm::dvec2 at = frame.view.project(frame.ship.toWorld(frame.vessel->lantern) + glm::dvec3(0, 1, 0));
        const glm::ivec2 pixel = (glm::dvec2(size.width(), size.height()) + glm::dvec2(at.x, -at.y) * 90.0) / 2.0;
        const auto red = [&](const Preset& preset) {
            const QImage light = linearPicture(preset, {frame.clock.time, {}, Quality::Standard}, size);
            return linearPixel(light, pixel.x, pixel.y).r;
        };
        return red(lit) - red(with({"lantern.brightness=0"}, lit));
    }

private slots:
    void foamIsWhiteAndBrighterThanItsWater_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<Quality>("quality");
        for (int seed = 0; seed < 13; ++seed) {
            const Quality quality = seed < 8 ? Quality::Standard : seed < 12 ? Quality::High : Quality::Film;
            QTest::addRow("%d-%s", seed, nameOf(quality).data()) << seed << quality;
        }
    }
    void foamIsWhiteAndBrighterThanItsWater() {
        QFETCH(int, seed);
        QFETCH(Quality, quality);
        constexpr QSize size = {128, 72};
        constexpr int pixels = size.width() * size.height();
        const Preset preset = wildFoamySea(seed);
        const StillSettings still = {timeOfSteepestFace(preset), {}, quality};
        const QImage foamy = linearPicture(preset, still, size);
        const QImage clear = linearPicture(with({"foam.opacity=0"}, preset), still, size);
        int red = 0;
        int darker = 0;
        int white = 0;
        for (int at = 0; at < pixels; ++at) {
            const glm::dvec3 foam = linearPixel(foamy, at % size.width(), at / size.width());
            const glm::dvec3 water = linearPixel(clear, at % size.width(), at / size.width());
            red += foam.r > 1.02 * foam.g ? 1 : 0;
            // Only the sky is colourless. Against it, the shaded side of a breaker is rightly a little darker.
            const bool isSky = water.r == water.g;
            darker += any(lessThan(foam, (isSky ? 0.5 : 0.98) * water)) ? 1 : 0;
            white += foam.g > 1.3 * water.g && foam.r > 0.75 * foam.g ? 1 : 0;
        }
        const QByteArray counts = QString("%1 red, %2 darker, %3 white").arg(red).arg(darker).arg(white).toUtf8();
        QVERIFY2(red == 0 && white > pixels / 50, counts);
        // Foam rightly hides the sun's glints.
        QVERIFY2(darker <= (preset.sun.strength > 0 ? pixels / 50 : 0), counts);
    }

    void aWaveHidesTheHaloWithTheLantern() {
        const Preset lit = withNothingInTheAir(
            {"camera.elevation=-5", "camera.azimuth=150", "camera.distance=140", "camera.fov=20", "lantern.flicker=0"},
            loadPreset("hurricane").preset);
        Simulation simulation(lit);
        std::vector<double> hidden;
        std::vector<double> shown;
        for (int second = 0; second < 300 && std::min(hidden.size(), shown.size()) < 3; ++second) {
            simulation.advanceTo(second);
            const double clearance = lanternClearance(simulation.frame());
            if (clearance < -1 && hidden.size() < 3) hidden.push_back(lanternGlow(lit, simulation.frame()));
            if (clearance > 1.5 && shown.size() < 3) shown.push_back(lanternGlow(lit, simulation.frame()));
        }
        QCOMPARE(hidden.size(), 3U);
        QCOMPARE(shown.size(), 3U);
        QVERIFY(std::ranges::min(shown) > 0.02);
        VERIFY_NEAR(std::ranges::max(hidden) / std::ranges::min(shown), 0, 0.1);
    }

    void sailsHideTheHalo() {
        const auto glowFromAhead = [&](const std::string& canvas) {
            const Preset preset = withNothingInTheAir({"waves=[]", "camera.azimuth=12", "camera.elevation=8",
                                                       "camera.distance=50", "fog.visibility=200", canvas});
            return lanternGlow(preset, Simulation(preset).frame());
        };
        const double withoutSails = glowFromAhead("ship.canvas=0");
        QVERIFY(withoutSails > 0.02);
        VERIFY_NEAR(glowFromAhead("ship.canvas=1") / withoutSails, 0, 0.1);
    }

    void theHaloFadesAsACrestRises() {
        // A long swell, with its crest between the eye and the lamp.
        Preset preset = with({R"(waves=[{"amplitude":1,"kx":0.1,"kz":0,"omega":0,"phase":0,"sharpness":0}])"});
        double before = 1;
        for (int centimetres = 1; centimetres <= 550; ++centimetres) {
            preset.waves[0].amplitude = centimetres / 100.0;
            const double visibility = glowVisibility(seaOf(preset, {}), {-5, 5, 0}, {45, 5, 0});
            QVERIFY(visibility <= before && before - visibility < 0.02);
            if (centimetres == 300) QCOMPARE(visibility, 1.0);
            before = visibility;
        }
        QCOMPARE(before, 0.0);
    }

    void lightningIsAThinForkedBoltAtAnyDistance() {
        for (const int metres : {0, 20, 90, 300, 1500}) {
            double attached = 0;
            double all = 0;
            int forks = 0;
            constexpr int inFlight = 12;
            for (int seed = 0; seed < inFlight; ++seed) {
                const std::string cue = R"({"cues":[{"time":0.1,"event":"lightning","bearing":270,"distance":)";
                const Simulation simulation(
                    animated(cue + std::to_string(metres) + "}]}",
                             withNothingInTheAir({"camera.azimuth=90", "waves=[]", "seed=" + std::to_string(seed)})),
                    {0.12});
                const std::vector<Stroke> seen = boltInView(simulation.frame());
                QVERIFY(seen.size() > 50);
                const float trunkLight = std::ranges::max(seen, {}, [](const Stroke& s) { return s.color.b; }).color.b;
                // The ends of the strokes that are joined to the trunk within the picture. Parents come first.
                std::vector<glm::vec3> joined;
                for (const Stroke& stroke : seen) {
                    const double range = distance(glm::dvec3(stroke.to), simulation.frame().view.eye);
                    // In radians: a pixel of a 1080p picture is about 0.0007.
                    VERIFY_NEAR(stroke.radius / range, 0, 0.001);
                    const bool isTrunk = stroke.color.b > trunkLight / 2;
                    if (isTrunk) VERIFY_NEAR(distance(stroke.from, stroke.to) / range, 0, 0.03);
                    const bool isJoined = isTrunk || std::ranges::count(joined, stroke.from) > 0;
                    forks += !isTrunk && isJoined && joined.back() != stroke.from ? 1 : 0;
                    if (isJoined) joined.push_back(stroke.to);
                    attached += !isTrunk && isJoined ? 1 : 0;
                    all += isTrunk ? 0 : 1;
                }
            }
            QVERIFY2(forks >= 2 * inFlight && attached > 0.8 * all,
                     qPrintable(QString("%1 m: %2 forks, %3 of %4").arg(metres).arg(forks).arg(attached).arg(all)));
        }
    }

    void theTallestNearestBoltFitsItsList() {
        for (int seed = 0; seed < 20; ++seed) {
            const Simulation simulation(
                animated(R"({"cues":[{"time":0.1,"event":"lightning","bearing":0,"distance":0}]})",
                         with({"sky.cloudHeight=3000", "waves=[]", "seed=" + std::to_string(seed)})),
                {0.12});
            Strokes strokes;
            strokeLightning(strokes, simulation.frame());
            QVERIFY(!strokes.empty() && strokes.size() < Strokes::capacity);
        }
    }

    void theSunOfAnHdriGivesMostOfTheLight_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<Quality>("quality");
        QTest::addColumn<int>("exposure");
        QTest::addRow("tiny") << QSize(64, 32) << Quality::Standard << 0;
        QTest::addRow("square") << QSize(200, 200) << Quality::Standard << 0;
        QTest::addRow("high") << QSize(256, 128) << Quality::High << 0;
        QTest::addRow("large") << QSize(1024, 512) << Quality::Standard << 0;
        QTest::addRow("beyond half floats") << QSize(1024, 512) << Quality::Standard << 6;
    }
    void theSunOfAnHdriGivesMostOfTheLight() {
        QFETCH(QSize, size);
        QFETCH(Quality, quality);
        QFETCH(int, exposure);
        const Preset clear = withNothingInTheAir({"sky.cloudCover=0", "sun.elevation=40", "sun.azimuth=270",
                                                  "sun.strength=2", "sun.color=#ffffff", "camera.azimuth=90",
                                                  "ship.visible=false", "grade.exposure=" + std::to_string(exposure)});
        const double elevation = glm::radians(40.0);
        const Irradiance light =
            irradianceOf(linearPicture(clear, {.quality = quality, .isPanorama = true}, size), elevation);
        QVERIFY(std::isfinite(light.above + light.below));
        QVERIFY2(light.sun > light.above / 2, qPrintable(QString::number(light.sun / light.above)));
        QVERIFY(light.sun > light.below && light.brightestAbove > light.brightestBelow);
        // Whatever the size, it lights other things as it lights the ship, less what the haze takes.
        const double unhazed = tau / 2 * clear.sun.strength * std::exp2(exposure) * std::sin(elevation);
        VERIFY_NEAR(light.sun / unhazed, 0.97, 0.08);
    }

    void cloudHidesTheSunOfAnHdri() {
        const Preset overcast = withNothingInTheAir(
            {"sky.cloudCover=1", "sun.elevation=40", "sun.azimuth=270", "camera.azimuth=90", "ship.visible=false"});
        const Irradiance light =
            irradianceOf(linearPicture(overcast, {.quality = Quality::Standard, .isPanorama = true}, {256, 128}),
                         glm::radians(40.0));
        VERIFY_NEAR(light.sun / light.above, 0, 0.05);
    }
};

QTEST_GUILESS_MAIN(LightTest)
#include "light_test.moc"
