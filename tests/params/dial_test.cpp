#include "scene/params/dial.h"

#include <numeric>

#include "scene/params/beaufort.h"
#include "scene/params/wave_shape.h"
#include "tests/support.h"

using namespace storm;
using namespace storm::test;

namespace {

const Wave swell = {2, 0.02, 0, 0.4};

Preset released(const char* name) { return loadPreset(QString(SOURCE_DIR "/tests/released/0.1.0/") + name).preset; }

Preset together(Preset preset, double SeaState::*figure, double value) {
    std::vector<std::size_t> all(preset.waves.size());
    std::iota(all.begin(), all.end(), 0);
    reshape(preset, all, figure, value, true);
    return preset;
}

std::string noticeOf(const Preset& preset, const std::string& setting) {
    return withSettings(preset, {&setting, 1}).notice;
}

/// Whether `after` is the same sea as `before`, turned.
bool isTurned(const Preset& before, const Preset& after, double degrees) {
    return std::ranges::equal(before.waves, after.waves, [&](const Wave& was, const Wave& now) {
        return std::abs(std::remainder(directionOf(now) - directionOf(was) - degrees, 360)) < 0.02 &&
               std::abs(now.amplitude - was.amplitude) < 1e-4 &&
               std::abs(wavelengthOf(now) / wavelengthOf(was) - 1) < 1e-3;
    });
}

}  // namespace

class DialTest : public QObject {
    Q_OBJECT

private slots:
    void anOldCalmGainsItsTailAndChop() {
        Preset calm = with({"water.chop=0"}, atForce(1));
        calm.waves = spectrum(calm.beaufort, false);
        const Preset storm = with({"beaufort.force=11"}, calm);
        QCOMPARE(storm.waves.size(), dialTerms);
        QCOMPARE(storm.water.chop, atForce(11).water.chop);
    }

    void aSwellUnderACalmDoesNotWhitenTheStormThatFollows() {
        Preset calm = atForce(1);
        calm.waves.push_back({.amplitude = 0.1, .kx = 0.1, .omega = 1});
        VERIFY_NEAR(with({"beaufort.force=11"}, calm).foam.start, atForce(11).foam.start, 0.05);
    }

    void aSettingAndAFileTurnItAlike() {
        const Preset fromFile = readPreset(R"({"beaufort": {"force": 2, "direction": 90}})");
        VERIFY_NEAR(significantHeight(fromFile.waves), 0.2, 1e-4);
        QCOMPARE(fromFile.wind.direction, 90);
        QVERIFY(with({"beaufort.force=2", "beaufort.direction=90"}) == fromFile);
        QVERIFY(with({"beaufort.direction=90", "Beaufort.Force=2"}) == fromFile);
        QVERIFY(with({R"(beaufort={"force": 2, "direction": 90})"}) == fromFile);
        VERIFY_NEAR(significantHeight(with({"beaufort.force=2"}, released("gale.json")).waves), 0.2, 1e-4);
    }

    void otherKeysWinOverIt() {
        const Preset fromFile = readPreset(R"({"wind": {"speed": 7}, "beaufort": {"force": 2}})");
        QCOMPARE(fromFile.wind.speed, 7);
        QVERIFY(with({"wind.speed=7", "beaufort.force=2"}) == fromFile);
        QVERIFY(readPreset(R"({"beaufort": {"force": 2}, "waves": []})").waves.empty());
    }

    void fromTurnsAnySeaAndChangesNothingElse() {
        const Preset low = together(released("gale.json"), &SeaState::height, 3);
        const Preset turned = with({"beaufort.direction=220"}, low);
        QVERIFY(isTurned(low, turned, 5) && turned.foam == low.foam);
        QCOMPARE(turned.wind.direction, low.wind.direction + 5);
        QVERIFY(isTurned({}, with({"beaufort.direction=216"}), 1));
        QVERIFY(with({"beaufort.direction=215"}) == Preset());
    }

    void aTermThatWasEditedMutedOrAddedStaysSo() {
        const Preset before = released("hand-work.json");
        const Preset after = with({"beaufort.force=10", "beaufort.spread=20", "beaufort.seed=9"}, before);
        QCOMPARE(after.waves.size(), before.waves.size() + dialTerms - spectrumTerms);
        QVERIFY(after.waves[3] == before.waves[3] && after.waves[24] == before.waves[24] && !after.waves[7].enabled);
        QVERIFY(after.waves[4].amplitude > 1.5 * before.waves[4].amplitude);

        const Preset turned = with({"beaufort.direction=90", "beaufort.force=8"}, before);
        QCOMPARE(turned.waves[3].amplitude, 1.25);
        VERIFY_NEAR(directionOf(turned.waves[3]), directionOf(before.waves[3]) - 60, 1e-6);
        QVERIFY(turned.waves[24] == before.waves[24]);
    }

    void forceKeepsWhatWasDoneToTheWholeSea() {
        const Preset slow = together(together(atForce(9), &SeaState::height, 3.5), &SeaState::speed, 4);
        const Preset stronger = with({"beaufort.force=10"}, slow);
        VERIFY_NEAR(significantHeight(stronger.waves), 4.5, 1e-3);
        VERIFY_NEAR(stronger.foam.start, atForce(10).foam.start / 2, 1e-3);
        VERIFY_NEAR(stronger.waves[5].omega / atForce(10).waves[5].omega,
                    slow.waves[5].omega / atForce(9).waves[5].omega, 1e-4);
    }

    void itReplacesOnlyTheStockTermsAndSaysSo() {
        Preset preset;
        preset.waves.push_back(swell);
        const Preset after = with({"beaufort.force=5"}, preset);
        QCOMPARE(after.waves.size(), atForce(5).waves.size() + 1);
        QVERIFY(after.waves.back() == swell);
        VERIFY_CONTAINS(noticeOf(preset, "beaufort.force=5").c_str(), "replaced 5 terms");
        QCOMPARE(noticeOf(after, "beaufort.force=6"), "");
    }

    void aSeaMadeByHandIsScaledAndSurvivesACalm() {
        const Preset own = {.waves = {swell, {1, 0, 0.1, 1}}};
        const Preset after = with({"beaufort.force=0", "beaufort.force=6"}, own);
        VERIFY_NEAR(significantHeight(after.waves), 3, 1e-9);
        VERIFY_NEAR(after.waves[0].amplitude, 2 * after.waves[1].amplitude, 1e-9);
        VERIFY_CONTAINS(noticeOf(own, "beaufort.force=6").c_str(), "only scaled its height");
        VERIFY_CONTAINS(noticeOf(own, "beaufort.seed=6").c_str(), "none left");
    }

    void foamAndWindKeepTheirRelationToTheSea() {
        const Preset tuned = with({"foam.start=3", "foam.full=3.5", "foam.spray=0", "wind.speed=30"}, atForce(9));
        const Preset nudged = with({"beaufort.force=9.1"}, tuned);
        VERIFY_NEAR(nudged.foam.start, 3.05, 0.01);
        VERIFY_NEAR(nudged.wind.speed, 30.4, 0.1);
        QCOMPARE(nudged.foam.spray, 0);
        const Preset back = with({"beaufort.force=3", "beaufort.force=12", "beaufort.force=9"}, tuned);
        VERIFY_NEAR(back.foam.start, 3, 1e-3);
        VERIFY_NEAR(back.wind.speed, 30, 1e-3);
        VERIFY_CONTAINS(noticeOf(tuned, "beaufort.force=0").c_str(), "wind speed");
    }

    void anEmptySeaStartsAfresh() {
        const Preset fresh = with({"waves=[]", "beaufort.force=8"}, atForce(9));
        QVERIFY(fresh.waves == atForce(8).waves && fresh.foam == atForce(8).foam);
    }

    void foamGoesByTheWholeSea() {
        Preset preset = atForce(3);
        preset.waves.push_back(swell);
        preset.foam.start = preset.foam.full = 2.3;
        const Preset after = with({"beaufort.force=9"}, preset);
        VERIFY_NEAR(after.foam.start / significantHeight(after.waves), 0.18, 0.03);
    }

    void itSaysWhatACalmOrALimitTakes() {
        const Preset low = together(atForce(9), &SeaState::height, 3);
        VERIFY_CONTAINS(noticeOf(low, "beaufort.force=0").c_str(), "forgets the height");
        VERIFY_NEAR(with({"beaufort.force=0", "beaufort.force=9"}, low).foam.start, atForce(9).foam.start, 0.1);
        VERIFY_CONTAINS(noticeOf(with({"wind.speed=30"}, atForce(2)), "beaufort.force=8").c_str(), "its limit");
    }

    void aSettingThatNeverActedIsSeenThrough() {
        const Preset gale = released("gale.json");
        Preset stale = gale;
        stale.beaufort.force = 2;
        stale.beaufort.direction = 90;
        const std::vector<std::string> settings = {"beaufort.force=6", "beaufort.direction=100"};
        QVERIFY(isTurned(with(settings, gale), with(settings, stale), 0));
        VERIFY_NEAR(with(settings, stale).wind.speed, with(settings, gale).wind.speed, 1e-6);
    }

    void anyWalkEndsWhereOneStepWould() {
        std::mt19937 random(8);
        for (int walk = 0; walk < 20; ++walk) {
            Preset preset = atForce(5);
            for (int step = 0; step < 30; ++step) {
                const Beaufort dial = randomPreset(random).beaufort;
                QCOMPARE(turnDial(preset, dial, 100.0 * step), "");
            }
            turnDial(preset, {.force = 7});
            QVERIFY(isTurned(atForce(7), preset, 0) && preset.foam == atForce(7).foam);
        }
    }

    void anyPresetStaysValid() {
        std::mt19937 random(9);
        for (int i = 0; i < 100; ++i) {
            Preset preset = randomPreset(random);
            turnDial(preset, randomPreset(random).beaufort, 1e4);
            QCOMPARE(refusalOf([&] { readPreset(writePreset(preset)); }), "");
        }
    }
};

QTEST_GUILESS_MAIN(DialTest)
#include "dial_test.moc"
