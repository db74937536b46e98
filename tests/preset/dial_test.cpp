#include "scene/preset/dial/dial.h"

#include <numeric>

#include "scene/animation/evaluator.h"
#include "scene/edit/keying.h"
#include "scene/edit/settings.h"
#include "scene/preset/dial/followers.h"
#include "scene/preset/json/json_text.h"
#include "scene/preset/json/preset_json.h"
#include "scene/waves/spectrum.h"
#include "scene/waves/wave_shape.h"
#include "tests/support/support.h"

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

Preset faultCase(const char* name) { return loadPreset(QString(SOURCE_DIR "/tests/cases/") + name).preset; }

/// The preset after someone has changed its file.
Preset withText(const Preset& preset, const std::function<void(Json&)>& change) {
    Json json = Json::parse(writePreset(preset));
    change(json);
    return readPreset(json.dump());
}

const std::string calmToStorm =
    R"({"tracks": {"beaufort.force": [{"time": 0, "value": 2}, {"time": 20, "value": 11}]}})";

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
        const Preset calm = withText(atForce(1), [](Json& json) {
            json["version"] = 1;
            json["waves"] = Json::parse(writePreset({.waves = spectrum({.force = 1}, false)}))["waves"];
            json["water"].erase("chop");
            json.erase("following");
        });
        QCOMPARE(calm.waves.size(), spectrumTerms);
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

    void itReplacesOnlyTheStockTerms() {
        Preset preset;
        preset.waves.push_back(swell);
        const Preset after = with({"beaufort.force=5"}, preset);
        QCOMPARE(after.waves.size(), atForce(5).waves.size() + 1);
        QVERIFY(after.waves.back() == swell);

        QCOMPARE(noticeOf(after, "beaufort.force=6"), "");
    }

    void aSeaMadeByHandIsScaledAndSurvivesACalm() {
        const Preset own = {.waves = {swell, {1, 0, 0.1, 1}}};
        const Preset after = with({"beaufort.force=0", "beaufort.force=6"}, own);
        VERIFY_NEAR(significantHeight(after.waves), 3, 1e-9);
        VERIFY_NEAR(after.waves[0].amplitude, 2 * after.waves[1].amplitude, 1e-9);

        VERIFY_CONTAINS(noticeOf(own, "beaufort.seed=6").c_str(), "this sea has none");
    }

    void whatWasSetStaysUntilItIsHandedBack() {
        const Preset tuned = with({"foam.start=3", "foam.full=3.5", "foam.spray=0", "wind.speed=22.6"}, atForce(9));
        for (const char* force : {"beaufort.force=9.1", "beaufort.force=0", "beaufort.force=12"}) {
            const Preset turned = with({force}, tuned);
            QVERIFY(turned.foam.start == 3 && turned.foam.full == 3.5 && turned.foam.spray == 0);
            QCOMPARE(turned.wind.speed, atForce(9).wind.speed);
            QCOMPARE(noticeOf(tuned, force), "");
        }
        const Preset back = with({"foam.start=dial", "foam.full=dial", "foam.spray=dial", "wind.speed=Dial"}, tuned);
        QCOMPARE(firstDifference(back, atForce(9)), "");
        QCOMPARE(with({"beaufort.force=9.1"}, with({"foam.start=1", "foam.full=2"})).foam.full, 2);
    }

    void termsAreHandedBackSinglyOrAllAtOnce() {
        Preset edited = with({"waves.3.amplitude=2", "waves.4.amplitude=2", "beaufort.force=5"}, atForce(9));
        edited = with({"waves.3=dial"}, edited);
        QVERIFY(edited.waves[3] == atForce(5).waves[3] && edited.waves[4].amplitude == 2);
        edited.waves.pop_back();
        QCOMPARE(firstDifference(with({"waves=dial"}, together(edited, &SeaState::height, 1)), atForce(5)), "");
    }

    void aChangeInTheTextIsTheUsers() {
        const Preset gale = loadPreset("gale").preset;
        const Preset changed = withText(gale, [](Json& json) {
            json["wind"]["speed"] = 20;
            json["waves"][2]["amplitude"] = 3;
            json["waves"].push_back(json["waves"][5]);
            json["waves"].erase(9);
            json["beaufort"]["force"] = 4;
        });
        QVERIFY(changed.wind.speed == 20 && changed.waves[2].amplitude == 3 && changed.waves.size() == dialTerms);
        QCOMPARE(changed.waves.back().amplitude, gale.waves[5].amplitude);
        QCOMPARE(changed.waves[5].amplitude, with({"beaufort.force=4"}, gale).waves[5].amplitude);
        QCOMPARE(changed.ship.canvas, atForce(4).ship.canvas);

        const Preset unset = withText(with({"wind.speed=3"}, gale), [](Json& json) { json["wind"].erase("speed"); });
        QCOMPARE(unset.wind.speed, Wind().speed);
        QCOMPARE(with({"beaufort.force=4"}, unset).wind.speed, atForce(4).wind.speed);
    }

    void aDamagedRecordIsRefusedByName() {
        for (const char* record : {"3", R"({"waves": 1})", R"({"together": {"height": 0}})", R"({"missing": [65]})"})
            VERIFY_CONTAINS(refusalOf([&] { readPreset(std::string(R"({"following": )") + record + "}"); }),
                            "following");
        QCOMPARE(readPreset(R"({"version": 2, "seed": 2, "following": 3})").foreign.size(), 1);
    }

    void aKeyedDialKeepsHandWork() {
        const auto highest = [](const Preset& preset) { return std::ranges::max(preset.waves, {}, &Wave::amplitude); };
        QCOMPARE(highest(presetAt(faultCase("edited-term-keyed.json"), {50})).amplitude, 6);
        const double plain =
            wavelengthOf(highest(presetAt(with({"waves=dial"}, faultCase("gale-long-keyed.json")), {0})));
        VERIFY_NEAR(wavelengthOf(highest(presetAt(faultCase("gale-long-keyed.json"), {0}))), 3 * plain, 0.01);
        QCOMPARE(std::ranges::count(presetAt(faultCase("gale-muted-keyed.json"), {0}).waves, false, &Wave::enabled),
                 40);
        QCOMPARE(with({"beaufort.force=6", "beaufort.force=9.4"}, faultCase("hand-foam.json")).foam.streaks, 0.1);

        const Preset typed = presetAt(
            readPreset(R"({"wind": {"speed": 5}, "ship": {"canvas": 1}, "animation": )" + calmToStorm + "}"), {10});
        QVERIFY(typed.wind.speed == 5 && typed.ship.canvas == 1);
        QCOMPARE(presetAt(with({"wind.speed=3"}, loadPreset("voyage").preset), {45}).wind.speed, 3);
    }

    void keysAndAHandTurnItAlike() {
        const Preset keyed = animated(calmToStorm);
        for (const double time : {0.0, 7.0, 13.5, 14.0, 20.0}) {
            const Preset now = presetAt(keyed, {time});
            const Preset turned = atForce(now.beaufort.force);
            for (const Follower& follower : followers())
                VERIFY_NEAR(std::get<double>(follower.parameter->get(now)),
                            std::get<double>(follower.parameter->get(turned)), 1e-6);
        }
    }

    void aMomentOfAKeyedSeaStillFollows() {
        const Preset turning =
            with({R"(animation.tracks.beaufort.direction=[{"time":0,"value":0},{"time":90,"value":100}])"},
                 loadPreset("voyage").preset);
        for (const Preset& keyed : {loadPreset("voyage").preset, turning}) {
            const Preset calmed = with({"beaufort.force=3"}, presetAt(keyed, {45}));
            QVERIFY(std::ranges::equal(calmed.waves, spectrum(calmed.beaufort), haveOneShape));
        }
    }

    void aSettingReplacesKeysFromEarlierInTheSameCommand() {
        const std::string track = R"(animation.tracks.wind.speed=[{"time": 0, "value": 5}])";
        QCOMPARE(presetAt(with({track, "wind.speed=3"}), {0}).wind.speed, 3);
        QCOMPARE(presetAt(with({"wind.speed=3", track}), {0}).wind.speed, 5);
    }

    void aSettingReplacesKeysOfTheTermsAndSaysSo() {
        Preset keyed = atForce(3);
        toggleKey(keyed, termsPath, 0);
        QVERIFY(*with({"beaufort.drift=0", "beaufort.driftMinutes=5"}, keyed).animation == *keyed.animation);
        VERIFY_CONTAINS(noticeOf(keyed, "beaufort.force=12").c_str(), "replaces the keys of waves");
        VERIFY_NEAR(significantHeight(presetAt(with({"beaufort.force=12"}, keyed), {0}).waves), 14, 1e-3);
    }

    void anEmptySeaStartsAfresh() {
        const Preset fresh = with({"waves=[]", "beaufort.force=8"}, atForce(9));
        QVERIFY(fresh.waves == atForce(8).waves && fresh.foam == atForce(8).foam);
    }

    void aCalmForgetsNothing() {
        const Preset low = with({"wind.speed=30"}, together(atForce(9), &SeaState::height, 3));
        const Preset back = with({"beaufort.force=0", "beaufort.force=9"}, low);
        QVERIFY(back.waves == low.waves && back.wind == low.wind);
        VERIFY_NEAR(back.foam.start, low.foam.start, 1e-6);
    }

    void termsThatAnOldDialDidNotWriteAreScaledToTheForce() {
        Json stale = Json::parse(contentsOf(SOURCE_DIR "/tests/released/0.1.0/gale.json").toStdString());
        stale["beaufort"]["force"] = 2;
        VERIFY_NEAR(significantHeight(with({"beaufort.force=6"}, readPreset(stale.dump())).waves), 3, 0.01);
    }

    void anyWalkEndsWhereOneStepWould() {
        std::mt19937 random(8);
        for (int walk = 0; walk < 20; ++walk) {
            Preset preset = atForce(5);
            for (int step = 0; step < 30; ++step) {
                const Beaufort dial = randomPreset(random).beaufort;
                turnDial(preset, dial, 100.0 * step);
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
