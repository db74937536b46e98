#include "scene/animation/evaluator.h"
#include "scene/play/playback.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

LiveTarget targetAt(std::string_view path) { return LiveTarget::find(path).value_or(LiveTarget()); }

double brightnessOf(const Frame& frame) {
    const Preset& preset = *frame.preset;
    return (1 + preset.sun.strength + frame.flash.level) * (1 - preset.grade.fade) * std::exp2(preset.grade.exposure);
}

constexpr double frameSeconds = 1.0 / 60;

}  // namespace

class LiveValuesTest : public QObject {
    Q_OBJECT

private slots:
    void anyValueShowsInTheNextFrameOverKeysUntilItIsReleased() {
        std::mt19937 random(4);
        const Preset keyed = randomlyAnimated({}, 40, random);
        for (const Parameter<Preset>& parameter : presetParameters()) {
            const std::optional<LiveTarget> target = LiveTarget::find(parameter.path());
            if (!target) continue;
            Playback playback(keyed);
            const Value value = randomValue(parameter, random);
            playback.setLive(*target, value, 0);
            // The outgoing frame of a crossfade is blended into some values.
            for (const double elapsed : {frameSeconds, 0.25, 0.25, 0.25, 0.25}) playback.advance(elapsed);
            // The camera circles on from its bearing, and a keyed level of foam pushes the other.
            const bool isMovedOn = parameter.path() == "camera.azimuth" || parameter.path() == "foam.full" ||
                                   parameter.path() == "foam.start";
            QVERIFY2(isMovedOn || parameter.get(*playback.frame().preset) == value, parameter.path().c_str());
            playback.release();
            playback.advance(0);
            QVERIFY(playback.presetWithLiveCues() == keyed);
        }
        Playback playback({});
        playback.setLive(targetAt("rain.count"), 7.0, 0);
        QCOMPARE(playback.advance(frameSeconds).preset->rain.count, 7);
    }

    void aFadeTakesItsTimeAlsoWhilePaused() {
        Playback playback(atForce(4));
        playback.setPaused(true);
        playback.setLive(targetAt("beaufort.force"), 8.0, 0.8);
        playback.advance(0.2);
        VERIFY_NEAR(playback.frame().preset->beaufort.force, 5, 1e-9);
        QCOMPARE(playback.frame().preset->wind.speed, atForce(5).wind.speed);
        for (int i = 0; i < 4; ++i) playback.advance(0.2);
        QVERIFY(playback.frame().preset->beaufort.force == 8 && !playback.isMoving());
    }

    void aFaderMakesNoJumpEvenAnHourIntoTheScene() {
        Playback playback(atForce(6));
        playback.seek(3600);
        double height = playback.advance(0).sea.height({0, 0});
        glm::dvec2 clouds = playback.frame().phases.clouds;
        for (int frame = 0; frame < 240; ++frame) {
            playback.setLive(targetAt("beaufort.force"), 6 + 2 * std::sin(frame / 40.0), 0);
            if (frame == 120) playback.setPreset(with({"rain.count=5"}, atForce(6)));
            const Frame& next = playback.advance(frameSeconds);
            VERIFY_NEAR(next.sea.height({0, 0}), height, 0.25);
            VERIFY_NEAR(length(fract(glm::dvec2(next.phases.clouds) - clouds + 0.5) - 0.5), 0, 1e-3);
            height = next.sea.height({0, 0});
            clouds = next.phases.clouds;
        }
    }

    void nothingThatIsSentFlashesMoreThanThreeTimesASecond_data() {
        QTest::addColumn<int>("valueEvery");
        QTest::addColumn<int>("cutEvery");
        QTest::addColumn<int>("blackoutEvery");
        QTest::newRow("values") << 1 << 0 << 0;
        QTest::newRow("cuts") << 0 << 21 << 0;
        QTest::newRow("cuts and values") << 5 << 21 << 0;
        QTest::newRow("everything") << 7 << 23 << 11;
    }

    void nothingThatIsSentFlashesMoreThanThreeTimesASecond() {
        QFETCH(const int, valueEvery);
        QFETCH(const int, cutEvery);
        QFETCH(const int, blackoutEvery);
        const std::array entries = {with({"lightning.perMinute=60"}),
                                    with({"lightning.perMinute=60", "grade.exposure=-2"})};
        Playback playback(entries[0]);
        std::vector<int> turns;
        double level = 0;
        double heading = 0;
        for (int frame = 0; frame < 600; ++frame) {
            const auto isDue = [frame](int every) { return every > 0 && frame % every == 0; };
            if (isDue(valueEvery)) {
                const int sent = frame / valueEvery;
                playback.setLive(targetAt(sent % 4 < 2 ? "grade.fade" : "sun.strength"), sent % 2 == 0 ? 1.0 : 0.0, 0);
            }
            if (isDue(cutEvery))
                playback.changeTo(entries.at(static_cast<std::size_t>(frame / cutEvery % 2)), frame,
                                  playback.admittedFade(0));
            if (isDue(blackoutEvery)) playback.setBlackedOut(!playback.isBlackedOut());
            const Frame& next = playback.advance(frameSeconds);
            const double now = std::lerp(brightnessOf(next.outgoing != nullptr ? *next.outgoing : next),
                                         brightnessOf(next), next.dissolve);
            if (std::abs(now - level) > 0.1 && std::exchange(heading, glm::sign(now - level)) != glm::sign(now - level))
                turns.push_back(frame);
            level = now;
        }
        QVERIFY(turns.size() > 10);
        for (std::size_t i = 6; i < turns.size(); ++i) QVERIFY(turns[i] - turns[i - 6] >= 60);
    }

    void aValueThatIsSetWhilePausedGivesTheFrameOfASeek() {
        Playback playback({});
        playback.seek(20);
        playback.setPaused(true);
        playback.setLive(targetAt("beaufort.force"), 11.0, 0.5);
        while (playback.isMoving()) playback.advance(0.1);
        QCOMPARE(playback.frame().ship.heave, Simulation(playback.presetWithLiveCues(), {20}).frame().ship.heave);
    }

    void theForceEbbsAndFlowsWithItsWeatherAndRepeatsInALoop() {
        const Preset preset = with({"beaufort.drift=3", "beaufort.driftMinutes=2"}, atForce(7));
        double lowest = 7;
        double highest = 7;
        for (int second = 0; second < 600; second += 10) {
            const Preset now = presetAt(preset, {1e6 + second});
            const double change = now.beaufort.force - 7;
            lowest = std::min(lowest, now.beaufort.force);
            highest = std::max(highest, now.beaufort.force);
            VERIFY_NEAR(now.wind.speed, atForce(now.beaufort.force).wind.speed, 1e-6);
            VERIFY_NEAR(now.rain.count, preset.rain.count * std::exp2(change / 2), 1);
            QVERIFY(change * (now.sky.cloudCover - preset.sky.cloudCover) >= 0 && now.beaufort.drift == 0);
        }
        QVERIFY(lowest >= 4 && lowest < 5.5 && highest > 8.5 && highest <= 10);
        QCOMPARE(presetAt(preset, {}).beaufort.force, 7);
        VERIFY_NEAR(Simulation(preset, {13, 100}).frame().ship.heave, Simulation(preset, {113, 100}).frame().ship.heave,
                    1e-6);
        QVERIFY(with({"beaufort.drift=2"}, loadPreset("gale").preset).waves == loadPreset("gale").preset.waves);
    }

    void driftingLightningAndWindGoOnForEver() {
        const AnimationEvaluator evaluator(
            with({"beaufort.drift=4", "beaufort.driftMinutes=1", "lightning.perMinute=6"}, atForce(7)));
        const Integral& strikes = evaluator.strikes().value();  // NOLINT(bugprone-unchecked-optional-access)
        for (const double time : {50.0, 1439.9, 1440.1, 86400.0 * 30 + 17}) {
            VERIFY_NEAR(60 * (strikes.at(time + 0.5) - strikes.at(time - 0.5)) /
                            evaluator.values().number("lightning.perMinute")(time),
                        1, 0.02);
            VERIFY_NEAR(strikes.timeOf(strikes.at(time)), time, 1e-4);
            VERIFY_NEAR(evaluator.driftsAt(time).air[0].rate, evaluator.values().number("wind.speed")(time), 0.2);
        }
    }
};

QTEST_GUILESS_MAIN(LiveValuesTest)
#include "live_values_test.moc"
