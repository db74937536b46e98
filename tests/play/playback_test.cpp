#include "scene/play/playback.h"

#include "scene/assets/figures/figures.h"
#include "scene/render/effects/strokes.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

thread_local std::size_t allocations = 0;

}  // namespace

// Not inlined, or the compiler sees free() meet new.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void nineOfTenShotsHitACruisingShark() {
        int shots = 0;
        int hits = 0;
        for (int i = 0; shots < 100; ++i) {
            Simulation simulation(with({"creatures.sharks=1", "creatures.serpent=false"}), {1.37 * i});
            const Frame& frame = simulation.frame();
            const double untilLeap = frame.wildlife.sharks[0].leapPeakAt - frame.clock.time;
            if (untilLeap > -1 && untilLeap < 1.6) continue;
            const glm::dvec3 shark = frame.wildlife.sharks[0].position;
            simulation.shoot(aimAlong({shark + glm::dvec3(0, 30, 0), {0, -1, 0}}, frame.sea, frame.wildlife));
            simulation.advanceTo(frame.clock.time + 2);
            ++shots;
            hits += frame.projectiles.hits;
        }
        QVERIFY2(hits >= 90, qPrintable(QString::number(hits)));
    }

    void aMissEndsOnTheWater() {
        const Preset preset = with({"creatures.sharks=0", "creatures.serpent=false"}, atForce(10));
        for (int i = 0; i < 30; ++i) {
            Simulation simulation(preset, {2.0 * i});
            const Frame& frame = simulation.frame();
            simulation.shoot({frame.sea.surfaceAt({20 + 3 * i, 0, 40 - 4 * i})});
            const Projectile bolt = frame.projectiles.inFlight[0];
            while (!frame.projectiles.inFlight.empty()) simulation.advanceTo(frame.clock.time + 1.0 / 60);
            const glm::dvec3 end = frame.splashes[frame.splashes.size() - 1].position;
            VERIFY_NEAR(frame.sea.clearance(end), 0, 0.1);
            QVERIFY(distance(end, bolt.positionAt(frame.clock.time)) < 1.2);
        }
    }

    void aCreatureThatIsHitDivesAndComesBack() {
        HitTimes hitTimes;
        hitTimes[0] = 10;
        const auto depth = [&](double time, const HitTimes& those) {
            return wildlifeAt(1, {.sharks = 1}, {time}, {}, galleon(), those).sharks[0].clearance;
        };
        QVERIFY(depth(12.5, hitTimes) < -4);
        QCOMPARE(depth(18, hitTimes), depth(18, {}));
    }

    void tenMinutesOfShootingAllocateNothing() {
        Playback playback(with({"lightning.perMinute=30"}));
        Strokes strokes;
        std::size_t posed = 0;
        const std::size_t before = allocations;
        QVERIFY(before > 0);
        for (int i = 0; i < 600 * 60; ++i) {
            playback.setPointer(playback.frame().view.project(playback.frame().wildlife.sharks[0].position));
            if (i % 3 == 0) playback.shoot();
            const Frame& frame = playback.advance(1.0 / 60);
            strokes.clear();
            for (const auto stroke : {strokeLightning, strokeProjectiles, strokeReticle}) stroke(strokes, frame);
            posed += poseArcher(frame).size() + poseSerpent(*frame.wildlife.serpent).size();
        }
        QCOMPARE(allocations, before);
        QVERIFY(playback.frame().projectiles.hits > 20 && posed > 0);
    }

    void aStallAdvancesLittleAndASlowFrameKeepsTime() {
        Playback playback({});
        playback.advance(0.24);
        QCOMPARE(playback.time(), 0.24);
        playback.advance(3);
        QCOMPARE(playback.time(), 0.29);
        playback.advance(1, 1);
        QCOMPARE(playback.time(), 1.29);
    }

    void fastPlayStillShowsThreeFlashesASecondAtMost() {
        Playback playback(with({"lightning.perMinute=60"}));
        playback.setSpeed(8);
        std::vector<int> rises;
        double last = 1;
        for (int i = 0; i < 1200; ++i) {
            const double level = playback.advance(1.0 / 60).flash.level;
            if (level > std::exchange(last, level)) rises.push_back(i);
        }
        QVERIFY(rises.size() > 30);
        for (std::size_t i = 3; i < rises.size(); ++i) QVERIFY(rises[i] - rises[i - 3] >= 60);
    }

    void aHandOrReducedMotionStopsTheCircling() {
        Playback playback({});
        const auto circles = [&] {
            const double before = playback.rig().camera().azimuth;
            playback.advance(0.2);
            return playback.rig().camera().azimuth != before;
        };
        QVERIFY(circles());
        playback.rig().orbit(10, 0);
        QVERIFY(!circles());
        playback.rig().setCircling(true);
        QVERIFY(circles());
        playback.setReducedMotion(true);
        QVERIFY(!circles());
        playback.seek(flashAt(AnimationEvaluator({}), {30}).struckAt + 0.001);
        VERIFY_NEAR(playback.advance(0).flash.level, 0.2, 0.1);
    }

    void anEditOfTheCameraChangesOnlyWhatItNames() {
        Playback playback({});
        playback.seek(50);
        playback.setPreset(with({"camera.distance=70"}));
        QVERIFY(!playback.rig().isLookingAround());
        playback.rig().orbit(100, 20);
        Camera wanted = playback.rig().camera();
        wanted.fov = 20;
        playback.setPreset(with({"camera.distance=70", "camera.fov=20"}));
        QVERIFY(playback.rig().camera() == wanted && playback.rig().isLookingAround());
    }

    void theDeckIsOneViewHoweverItIsChosen() {
        const Preset gale = loadPreset("gale").preset;
        Playback playback(gale);
        playback.rig().setView(CameraView::Deck);
        QVERIFY(with({"camera.view=deck"}, gale).camera == playback.rig().camera());
        QCOMPARE(with({"camera.azimuth=90", "camera.view=deck"}, gale).camera.azimuth, 90);
    }

    void anExportStartsFromTheViewOnScreen() {
        Playback playback({});
        playback.seek(77);
        playback.rig().orbit(100, 20);
        playback.rig().zoom(0.7);
        for (const bool circles : {false, true}) {
            Preset exported;
            exported.camera = playback.rig().cameraAtStart(circles);
            VERIFY_NEAR(distance(Simulation(exported, {77}).frame().view.eye, playback.advance(0).view.eye), 0, 1e-6);
        }
    }

    void herHeelEasesOverInACrossfade() {
        Playback playback(with({"wind.speed=25", "wind.direction=90", "ship.heel=1"}, atForce(0)));
        double last = playback.advance(0).ship.roll;
        const double first = last;
        playback.changeTo(with({"wind.speed=25", "wind.direction=270", "ship.heel=1"}, atForce(0)), 0, 3);
        for (int i = 0; i < 200; ++i) {
            const double roll = playback.advance(1.0 / 60).ship.roll;
            VERIFY_NEAR(roll, last, 0.01);
            last = roll;
        }
        VERIFY_NEAR(last, -first, 1e-3);
        QVERIFY(std::abs(first) > 0.1);
    }

    void aCrossfadeHasNoJumpAndEndsOnTheNewPreset() {
        const Preset next = with({"camera.azimuth=170"}, atForce(11));
        Playback playback({});
        playback.seek(5000);
        Frame last = playback.advance(0);
        playback.changeTo(next, 0, 3);
        for (int i = 0; i < 2400; ++i) {
            const Frame& frame = playback.advance(1.0 / 60);
            VERIFY_NEAR(frame.sea.height({20, 20}), last.sea.height({20, 20}), 0.3);
            VERIFY_NEAR(frame.ship.heave, last.ship.heave, 0.2);
            QVERIFY(distance(frame.view.eye, last.view.eye) < 2);
            QCOMPARE(frame.outgoing != nullptr, i < 180);
            last = frame;
        }
        QVERIFY(*last.preset == next);
        VERIFY_NEAR(last.ship.heave, Simulation(next, {playback.time()}).frame().ship.heave, 1e-9);
    }
};

QTEST_GUILESS_MAIN(PlaybackTest)
#include "playback_test.moc"
