#include "scene/animation/play_range.h"
#include "scene/assets/ship/ship_plan.h"
#include "scene/edit/editing.h"
#include "scene/export/offscreen_renderer.h"
#include "scene/render/gl/gl.h"
#include "scene/sim/simulation.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

constexpr QSize small = {192, 108};

/// Looks through every texture of floats in the context, which is where light is kept between passes.
/// Throws unless one of them has the picture's size, since it would then have looked in the wrong place.
bool isAllLightFinite(glm::ivec2 pictureSize) {
    bool hasSeenPicture = false;
    for (GLuint name = 1; name < 256; ++name) {
        if (glIsTexture(name) == GL_FALSE) continue;
        GLint format = 0;
        glm::ivec2 size = {};
        glGetTextureLevelParameteriv(name, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
        if (format != GL_RGBA16F && format != GL_RGBA32F) continue;
        glGetTextureLevelParameteriv(name, 0, GL_TEXTURE_WIDTH, &size.x);
        glGetTextureLevelParameteriv(name, 0, GL_TEXTURE_HEIGHT, &size.y);
        // A read that fails leaves these as they are.
        std::vector<float> values(3 * static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y),
                                  std::numeric_limits<float>::quiet_NaN());
        glGetTextureImage(name, 0, GL_RGB, GL_FLOAT, static_cast<GLsizei>(std::span(values).size_bytes()),
                          values.data());
        if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) return false;
        hasSeenPicture = hasSeenPicture || size == pictureSize;
    }
    if (!hasSeenPicture) throw std::logic_error("no texture holds the picture's light");
    return true;
}

/// Draws without the shaders' last clamp, which would turn a NaN into a number.
bool drawsFiniteLight(Renderer& renderer, const Frame& frame, Quality quality, QSize size) {
    const RenderSettings target = {
        .size = {size.width(), size.height()}, .quality = settingsFor(quality), .keepsNaN = true};
    renderer.renderSlice(frame, target);
    renderer.renderBloom(frame.preset->grade);
    return isAllLightFinite(target.size);
}

/// Another value, well away from `present`.
Value otherThan(const Value& present, const ParameterInfo& parameter) {
    const Range& range = parameter.range;
    if (parameter.kind == Kind::Switch) return !std::get<bool>(present);
    if (parameter.kind == Kind::Color) return Color{0xff20c0};
    if (parameter.kind == Kind::Curve) return Curve{{{0, 0.2}, {1, 1}}};
    const double number = std::get<double>(present);
    if (parameter.kind == Kind::Choice) return number + 1;
    const double stride = range.sliderMax > 1e6 ? 37 : 0.3 * (range.sliderMax - range.sliderMin);
    const double other = number + stride <= range.max ? number + stride : number - stride;
    return parameter.kind == Kind::Whole ? std::floor(other) : other;
}

}  // namespace

class RendererTest : public QObject {
    Q_OBJECT

    QImage picture(const Preset& preset, double time, QSize size = small, double loop = 0) {
        return renderer_->render({preset, {time, {loop}, Quality::Standard}, size});
    }

    std::optional<OffscreenRenderer> renderer_;

private slots:
    void initTestCase() { renderer_.emplace("", 1024); }

    void seekingGivesThePictureThatPlayingDoes() {
        Simulation played({});
        for (int frame = 0; frame <= 45 * 144; ++frame) played.advanceTo(frame / 144.0);
        const QImage sought = picture({}, 45);
        picture(atForce(12), 3, {64, 200});
        QCOMPARE(difference(renderer_->render(played.frame(), {{}, {.quality = Quality::Standard}, small}), sought), 0);
    }

    void nothingOfOneFrameShowsInTheNext() {
        const Preset preset = loadPreset("fog-bank").preset;
        const auto after = [&](const char* other, Quality quality) {
            renderer_->render({loadPreset(other).preset, {0, {}, quality}, {1000, 560}});
            return picture(preset, 10, {1000, 560});
        };
        QCOMPARE(difference(after("night", Quality::Standard), after("dawn", Quality::High)), 0);
    }

    void noParameterIsDead() {
        const double duringFlash = flashAt(AnimationEvaluator({}), {30}).struckAt + 0.02;
        const QImage usual = picture({}, duringFlash);
        for (const auto& parameter : presetParameters()) {
            // The lens, the shutter and the sound have tests of their own.
            const QStringList forFilm = {"camera.shutter", "camera.aperture", "camera.focus"};
            if (parameter.kind == Kind::Text || parameter.group == "sound" ||
                forFilm.contains(parameter.path().c_str()))
                continue;
            // The dial's settings act on the dial's own sea.
            Preset before = parameter.group == "beaufort" ? atForce(9) : Preset();
            if (parameter.key == "moon" || parameter.key == "stars") before.sky.cloudCover = 0;
            if (parameter.path() == "ship.length" || parameter.path() == "ship.turn")
                before = floating(openBoat(20), before);
            if (parameter.key == "driftMinutes") before.beaufort.drift = 3;
            if (parameter.key == "grid") before.camera.view = CameraView::Map;
            if (parameter.key == "level") before.camera.view = CameraView::Deck;
            // From the side, a wave may hide one more shark.
            if (parameter.key == "sharks") before = with({"camera.elevation=80", "camera.distance=90"});
            if (parameter.key == "midtoneAmount") before.grade.midtones = {0xa08060};
            Preset after = before;
            setParameter(after, parameter, otherThan(parameter.get(before), parameter), 0);
            QVERIFY2(
                difference(picture(after, duringFlash), before == Preset() ? usual : picture(before, duringFlash)) > 0,
                parameter.path().c_str());
        }
        for (const auto& parameter : waveParameters()) {
            if (parameter.key == "dial") continue;  // Bookkeeping, which the dial's own tests cover.
            Preset after;
            parameter.set(after.waves[0], otherThan(parameter.get(after.waves[0]), parameter));
            QVERIFY2(difference(picture(after, duringFlash), usual) > 0, parameter.path().c_str());
        }
    }

    void anyPresetRendersWithoutNaN() {
        Renderer renderer;
        const auto staysFinite = [&](const Preset& preset, double time, QSize size) {
            const Simulation simulation(preset, {time});
            return std::ranges::all_of(
                std::array{Quality::Standard, Quality::Medium, Quality::High},
                [&](Quality quality) { return drawsFiniteLight(renderer, simulation.frame(), quality, size); });
        };
        std::mt19937 random(5);
        for (int i = 0; i < 24; ++i) {
            Preset preset = randomPreset(random);
            preset.rain.count %= 20000;
            const QSize size = i % 10 == 0 ? QSize(1, 1) : QSize(96, 64);
            QVERIFY2(staysFinite(preset, i % 2 == 0 ? i : Clock::maxTime, size), writePreset(preset).c_str());
        }
        for (const char* odd :
             {"foam.full=1.9", "waves=[]", "waves.0.kx=0", "waves.0.omega=0", "camera.elevation=89"}) {
            QVERIFY2(staysFinite(with({odd}), 2, small), odd);
        }
    }

    void theCheckForNaNFindsOne() {
        Renderer renderer;
        const Simulation simulation(
            with({"ship.visible=false", "creatures.sharks=0", "creatures.serpent=false", "foam.spray=0"}));
        QVERIFY(drawsFiniteLight(renderer, simulation.frame(), Quality::Standard, small));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, isAllLightFinite({7, 5}));
        // Only the sea's shader reads this, and its result is clamped.
        Preset broken = *simulation.frame().preset;
        broken.water.roughness = std::numeric_limits<double>::quiet_NaN();
        Frame frame = simulation.frame();
        frame.preset = &broken;
        QVERIFY(!drawsFiniteLight(renderer, frame, Quality::Standard, small));
    }

    void tilesJoinWithoutASeam() {
        const QSize size = {1100, 300};
        const QImage tiled = picture({}, 12, size);
        renderer_.emplace();
        const QImage whole = picture({}, 12, size);
        VERIFY_NEAR(difference(tiled, whole), 0, 1);
        const QRect seam = {486, 0, 4, size.height()};
        VERIFY_NEAR(difference(tiled.copy(seam), whole.copy(seam)), 0, 1.5);
    }

    void tilesAreHalvedWhenMemoryRunsOut() {
        const RenderRequest request = {{}, {12, {}, Quality::Standard}, {700, 200}};
        renderer_.emplace();
        const QImage whole = renderer_->render(request);
        int draws = 0;
        const QImage tiled = renderer_->render(request, [&](Completion) {
            if (draws++ == 0) throw DriverOutOfMemory("no room");
        });
        QVERIFY(draws > 4);
        VERIFY_NEAR(difference(tiled, whole), 0, 1);
        QVERIFY_THROWS_EXCEPTION(DriverOutOfMemory,
                                 renderer_->render(request, [](Completion) { throw DriverOutOfMemory("no room"); }));
        renderer_.emplace();
    }

    void highQualityShowsTheSameScene() {
        const auto coarse = [](const QImage& image) {
            return image.scaled(48, 27, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage high = renderer_->render({{}, {12, {}, Quality::High}, {384, 216}});
        const double gap = difference(coarse(high), coarse(picture({}, 12, {384, 216})));
        QVERIFY2(gap > 0 && gap < 6, qPrintable(QString::number(gap)));
    }

    void multisamplingAddsNoStrayLight() {
        // More samples rightly catch more of the moon's glints.
        const Preset dark = with({"ship.visible=false", "lightning.perMinute=0", "rain.count=20000", "sun.azimuth=60"},
                                 loadPreset("night").preset);
        Renderer renderer;
        Offscreen offscreen;
        for (const double time : {0.0, 9.0, 18.0}) {
            const auto coarse = [&](int multisamples) {
                RenderSettings target = {{320, 180}, settingsFor(Quality::High)};
                target.quality.multisamples = multisamples;
                renderer.draw(Simulation(dark, {time}).frame(), target, offscreen.framebuffer(target.size));
                QImage image(320, 180, QImage::Format_RGBA8888);
                offscreen.read({image.bits(), static_cast<std::size_t>(image.sizeInBytes())});
                return image.scaled(32, 18, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            const QImage several = coarse(4);
            const QImage one = coarse(1);
            for (int at = 0; at < 32 * 18; ++at)
                VERIFY_NEAR(qGray(several.pixel(at % 32, at / 32)), qGray(one.pixel(at % 32, at / 32)), 15);
        }
    }

    void noLineShowsOnTheHorizonOfAMirrorSea() {
        Preset mirror = with({"ship.visible=false", "sky.cloudCover=0", "water.ripples=0", "water.roughness=0"},
                             loadPreset("dawn").preset);
        mirror.waves.clear();
        for (const int rows : {300, 301, 302, 303}) {
            const QImage image = renderer_->render({mirror, {0, {}, Quality::High}, {8, rows}});
            const auto grey = [&](int row) { return qGray(image.pixel(4, row)); };
            for (int row = 1; row + 1 < rows; ++row) VERIFY_NEAR(grey(row), (grey(row - 1) + grey(row + 1)) / 2.0, 6);
        }
    }

    void rainFillsAPictureOfAnyShape() {
        for (const QSize size : {QSize(960, 180), QSize(180, 640)}) {
            const Preset wet = with(
                {"rain.count=30000", "ship.visible=false", size.width() > 200 ? "camera.fov=42" : "camera.fov=110"});
            // The drops are all that differs from a moment at which they have fallen further.
            const QImage now = picture(wet, 3, size);
            const QImage later = picture(with({"rain.offset=7"}, wet), 3, size);
            // In the lower half of the tall picture, the sea is too near for much rain to be before it.
            std::vector<double> fifths;
            for (int i = 0; i < 5; ++i) {
                const QRect part = size.width() > 200 ? QRect(192 * i, 0, 192, 180) : QRect(0, 64 * i, 180, 64);
                fifths.push_back(difference(now.copy(part), later.copy(part)));
            }
            VERIFY_NEAR(std::ranges::min(fifths) / std::ranges::max(fifths), 1, 0.7);
        }
    }

    void theSeamOfALoopIsAStepLikeAnyOther() {
        constexpr double loop = 20;
        constexpr double step = 1.0 / 30;
        for (const QString& name : builtInNames()) {
            if (playRange(loadPreset(name).preset).hasEnd()) continue;
            const Preset preset = with({"camera.orbitSpeed=15", "lightning.perMinute=0"}, loadPreset(name).preset);
            const auto stepFrom = [&](double from, double to) {
                return difference(picture(preset, from, small, loop), picture(preset, to, small, loop));
            };
            // Glints make one step differ from the next.
            double usual = 0;
            for (const double from : {loop - 3 * step, loop - 2 * step, 0.0, step})
                usual += stepFrom(from, from + step) / 4;
            VERIFY_NEAR(stepFrom(loop - step, 0) / usual, 1, 0.1);
            QVERIFY(stepFrom(0, loop / 2) > 1.5 * usual);
        }
    }

    void aClearSunDrawsTheMastsOnTheSea() {
        const Preset noon =
            with({"waves=[]", "water.ripples=0.1", "sky.cloudCover=0", "sun.elevation=35", "sun.azimuth=270",
                  "sun.strength=3", "camera.azimuth=90", "camera.elevation=89", "camera.distance=90", "rain.count=0",
                  "creatures.sharks=0", "creatures.serpent=false", "lightning.perMinute=0"});
        const Simulation simulation(noon);
        const QImage image = renderer_->render({noon, {}, {800, 800}});
        const auto grey = [&](double x, double height) {
            const glm::dvec2 at = simulation.frame().view.project({x, 0, height / std::tan(glm::radians(35.0))});
            return qGray(image.pixel(qRound(400 * (1 + at.x)), qRound(400 * (1 - at.y))));
        };
        int darkest = 255;
        for (int i = -20; i <= 20; ++i)
            darkest = std::min(darkest, grey(plan::mainmast.x + 0.05 * i, plan::topgallantYard + 1));
        QVERIFY(grey(plan::mainmast.x, 16) < 0.8 * grey(-16, 16));
        QVERIFY(darkest < 0.9 * grey(-4, plan::topgallantYard + 1));
    }

    void aSmoothSkyMissesNoLevel() {
        const Preset clear = with({"sky.cloudCover=0", "camera.elevation=-20", "camera.fov=90", "ship.visible=false"},
                                  loadPreset("dawn").preset);
        for (const Quality quality : {Quality::Standard, Quality::High}) {
            const QImage image = renderer_->render({clear, {0, {}, quality}, {640, 480}});
            std::vector<int> levels(std::size_t{640} * 240);
            for (int at = 0; int& level : levels) {
                level = qRed(image.pixel(at % 640, at / 640));
                ++at;
            }
            // Without the sun itself, whose edge is not smooth.
            std::ranges::sort(levels);
            levels.resize(levels.size() * 99 / 100);
            levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
            QVERIFY(levels.size() > 100);
            QCOMPARE(std::ssize(levels), levels.back() - levels.front() + 1);
        }
    }
};

QTEST_GUILESS_MAIN(RendererTest)
#include "renderer_test.moc"
