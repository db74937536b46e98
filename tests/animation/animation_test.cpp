#include "scene/animation/evaluator.h"
#include "scene/animation/play_range.h"
#include "scene/edit/key_selection.h"
#include "scene/edit/keying.h"
#include "scene/edit/settings.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

Preset withTrack(const std::string& path, const std::string& keys) {
    return animated(R"({"tracks": {")" + path + "\": " + keys + "}}");
}

QString refusalOfTrack(const std::string& track) {
    return refusalOf([&] { readPreset("{\"animation\": {\n\"tracks\": {\n" + track + "}}}"); });
}

}  // namespace

class AnimationTest : public QObject {
    Q_OBJECT

private slots:
    void eachEaseLeavesItsKeyInItsOwnWay() {
        const Preset preset = withTrack(
            "sun.strength",
            R"([{"time": 30, "value": 4, "ease": "hold"}, {"time": 10, "value": 0}, {"time": 20, "value": 2, "ease": "linear"}, {"time": 40, "value": 1}])");
        const auto at = [&](double time) { return presetAt(preset, {time}).sun.strength; };
        QVERIFY(at(-5) == 0 && at(25) == 3 && at(39.9) == 4 && at(40) == 1 && at(1e6) == 1);
        QVERIFY(at(11) < 0.1);
        // It passes through a key without slowing.
        VERIFY_NEAR((at(20) - at(19.99)) / 0.01, 0.2, 0.01);
    }

    void bearingsTakeTheShortWayUnlessKeyedOtherwise() {
        const auto halfway = [](const char* from, const char* to) {
            return presetAt(withTrack("sun.azimuth", std::string(R"([{"time": 0, "value": )") + from +
                                                         R"(}, {"time": 2, "value": )" + to + "}]"),
                            {1})
                .sun.azimuth;
        };
        QCOMPARE(halfway("350", "30"), 370);
        QCOMPARE(halfway("0", "360"), 180);
    }

    void coloursBlendInLinearLight() {
        QCOMPARE(
            presetAt(withTrack("sun.color", R"([{"time": 0, "value": "#000000"}, {"time": 2, "value": "#ffffff"}])"),
                     {1})
                .sun.color.rgb,
            0xbcbcbcU);
    }

    void aFaultIsRefusedWithItsLine() {
        VERIFY_CONTAINS(refusalOfTrack(R"("beaufort.forse": [])"),
                        "line 3: animation.tracks.beaufort.forse is not a track; did you mean beaufort.force?");
        VERIFY_CONTAINS(refusalOfTrack("\"rain.count\": [{\"time\": 1, \"value\": 1},\n{\"time\": 1, \"value\": 2}]"),
                        "line 4: animation.tracks.rain.count.1.time is 1, as is");
        VERIFY_CONTAINS(refusalOfTrack("\"beaufort.force\": [\n\n{\"time\": 1, \"value\": 13}]"),
                        "line 5: animation.tracks.beaufort.force.0.value is 13; it must be");
        VERIFY_CONTAINS(refusalOfTrack(R"("seed": [])"), "cannot change over time");
        VERIFY_CONTAINS(refusalOf([] { readPreset(R"({"animation": {"cues": [{"time": 1, "event": "kraken"}]}})"); }),
                        "one of lightning");
    }

    void inFormatOneItsNamesAreAnotherToolsAndAreKept() {
        const Preset preset = readPreset(
            R"({"version": 1, "animation": 5, "sound": "rain.ogg", "water": {"chop": "lots"}, "ship": {"heal": 1}})");
        QCOMPARE(preset.foreign.size(), 4U);
        QVERIFY(preset.water.chop == 0 && readPreset(writePreset(preset)) == preset);
    }

    void anyAnimationIsSavedWholeAndIsValidBetweenItsKeys() {
        std::mt19937 random(11);
        for (int i = 0; i < 30; ++i) {
            const Preset preset = randomlyAnimated(i % 2 == 0 ? randomPreset(random) : atForce(5), 60, random);
            QVERIFY(readPreset(writePreset(preset)) == preset);
            for (const double time : {3.3, 9.1, 14.7})
                QCOMPARE(refusalOf([&] { readPreset(writePreset(presetAt(preset, {time}))); }), "");
        }
    }

    void aKeyedSeaKeepsToTheScaleAndItsTermsNeverSlide() {
        const Preset preset =
            animated(R"({"tracks": {"beaufort.force": [{"time": 0, "value": 1}, {"time": 20, "value": 12}],
            "beaufort.direction": [{"time": 0, "value": 215}, {"time": 20, "value": 300}]}})",
                     atForce(1));
        const KeyedValues values(preset);
        std::set<std::tuple<double, double, double, double>> motions;
        for (int step = 0; step <= 200; ++step) {
            const Preset now = values.at(step / 10.0);
            VERIFY_NEAR(significantHeight(now.waves) / heightOfForce(now.beaufort.force), 1, 0.01);
            for (const Wave& wave : now.waves) motions.emplace(wave.kx, wave.kz, wave.omega, wave.phase);
        }
        QVERIFY(motions.size() <= std::size_t{4} * dialTerms);
        VERIFY_NEAR(values.at(20).wind.speed, 35, 1e-9);
    }

    void aRisingWindNeverMakesCloudsRace() {
        const AnimationEvaluator evaluator(
            withTrack("wind.speed", R"([{"time": 1000, "value": 2}, {"time": 1010, "value": 30}])"));
        const auto run = [&](double time) {
            return evaluator.driftsAt(time).air[0].start + evaluator.driftsAt(time).air[0].rate * time;
        };
        for (const double time : {500.0, 1002.0, 1005.0, 1e6})
            VERIFY_NEAR((run(time + 0.01) - run(time)) / 0.01, evaluator.values().at(time).wind.speed, 0.05);
    }

    void aLoopNamesTheTrackThatDoesNotClose() {
        const Preset preset = withTrack(
            "sky.cloudCover", R"([{"time": 0, "value": 0.2}, {"time": 10, "value": 1}, {"time": 25, "value": 0.2}])");
        QCOMPARE(refusalOf([&] { checkLoop(*preset.animation, {25}); }), "");
        VERIFY_CONTAINS(refusalOf([&] { checkLoop(*preset.animation, {20}); }), "sky.cloudCover");
    }

    void aSettingIsNeverLostUnderItsTrack() {
        const SettingsResult result =
            withSettings(loadPreset("voyage").preset, std::array{std::string("rain.count=7")});
        QCOMPARE(presetAt(result.preset, {50}).rain.count, 7);
        VERIFY_CONTAINS(result.notice.c_str(), "rain.count");
        QCOMPARE(presetAt(with({R"(animation.tracks.rain.count=[{"time": 0, "value": 9}])"}), {1}).rain.count, 9);
    }

    void anEditShowsAtThePlayheadWhateverIsKeyed() {
        std::mt19937 random(4);
        for (int i = 0; i < 6; ++i) {
            Preset preset = randomlyAnimated(atForce(6), 30, random);
            for (const auto& parameter : presetParameters()) {
                const Value value = randomValue(parameter, random);
                setAtPlayhead(preset, parameter, value, 7.5, i % 2 == 0);
                QVERIFY2(!parameter.isKeyable() || parameter.get(KeyedValues(preset).at(7.5)) == value,
                         parameter.path().c_str());
            }
        }
    }

    void aDroppedPresetIsThereAtItsKeyAndNotBefore() {
        Preset preset = loadPreset("dawn").preset;
        const Preset hurricane = loadPreset("hurricane").preset;
        keyPreset(preset, hurricane, 20);
        const Preset then = presetAt(preset, {20});
        // The pattern of the clouds cannot be keyed, and drifts on.
        const auto weatherOf = [](Sky sky) {
            sky.turn = sky.offsetAlong = sky.offsetAcross = 0;
            return sky;
        };
        QVERIFY(weatherOf(then.sky) == weatherOf(hurricane.sky) && then.grade == hurricane.grade &&
                presetAt(preset, {0}).sky == loadPreset("dawn").preset.sky);
        VERIFY_NEAR(significantHeight(then.waves), 14, 0.1);
        VERIFY_NEAR(significantHeight(presetAt(preset, {0}).waves), significantHeight(loadPreset("dawn").preset.waves),
                    0.01);

        Preset classic;
        keyPreset(classic, hurricane, 10);
        QVERIFY(presetAt(classic, {10}).waves == hurricane.waves &&
                isSameSea(presetAt(classic, {0}).waves, Preset().waves));
    }

    void keysMoveTogetherAndTheLastLeavesItsValue() {
        Preset preset = withTrack("rain.count",
                                  R"([{"time": 1, "value": 10}, {"time": 2, "value": 20}, {"time": 5, "value": 50}])");
        const KeySelection moved = moveIn(preset.animation.edit(), {{"rain.count", {1, 2}}}, 3);
        QVERIFY((preset.animation->tracks[0].keys == std::vector<Key>{{4, 10.0}, {5, 20.0}}));
        removeFrom(preset, moved);
        QVERIFY(preset.animation->tracks.empty() && preset.rain.count == 10);
    }
};

QTEST_GUILESS_MAIN(AnimationTest)
#include "animation_test.moc"
