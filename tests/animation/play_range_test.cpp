#include "scene/animation/play_range.h"

#include "scene/animation/cues.h"
#include "scene/base/number_text.h"
#include "scene/edit/keying.h"
#include "scene/play/playback.h"
#include "scene/sim/sea_stats.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

std::vector<double> cueTimes(const AnimationEvaluator& evaluator, Cue::Kind kind, double from, double to) {
    std::vector<double> times;
    evaluator.forEachCue(kind, from, to, [&](const Cue& cue, std::size_t) { times.push_back(cue.time); });
    return times;
}

void play(Playback& playback, double seconds) {
    for (int step = 0; step < seconds * 10; ++step) playback.advance(0.1);
}

const std::string turntable = R"({"tracks": {"camera.azimuth": [{"time": 0, "value": 0}, {"time": 5, "value": 90},
    {"time": 10, "value": 180}, {"time": 15, "value": 270}, {"time": 20, "value": 360}]}})";

}  // namespace

class PlayRangeTest : public QObject {
    Q_OBJECT

private slots:
    void aLoopOfAnyRangeHasItsKeysAndCues() {
        std::mt19937 random(1);
        for (int i = 0; i < 60; ++i) {
            const auto start = static_cast<double>(random() % 400) / 10;
            const auto seconds = static_cast<double>(20 + random() % 10);
            const auto within = [&] { return start + static_cast<double>(1 + random() % 199) / 10; };
            Preset preset = with({"lightning.perMinute=0"});
            Animation& animation = preset.animation.edit();
            std::vector<std::pair<const Parameter<Preset>*, double>> keyed;
            for (const auto& parameter : presetParameters()) {
                if (!parameter.isKeyable() || random() % 8 != 0 || parameter.group == "foam" ||
                    parameter.group == "lightning")
                    continue;
                const Value atSeam = randomValue(parameter, random);
                for (const double time :
                     {start / 2, start + seconds + 5, keyed.emplace_back(&parameter, keyTime(within())).second})
                    setKey(animation, parameter.path(), time, randomValue(parameter, random));
                for (const double time : {start, start + seconds}) setKey(animation, parameter.path(), time, atSeam);
            }
            const double struck = within();
            animation.cues = {{struck}, {start + seconds + 1}};
            if (start > 0) animation.cues.insert(animation.cues.begin(), {start / 2});

            const Loop loop = sequenceLoop(start, seconds, i % 2 == 0 ? 30 : 30000.0 / 1001);
            QCOMPARE(refusalOf([&] { checkLoop(animation, loop); }), "");
            const auto inThirdLap = [&](double time) {
                return start + 2 * loop.seconds + (time - start) * loop.seconds / seconds;
            };
            const AnimationEvaluator looped(preset, loop);
            const std::vector<double> cues =
                cueTimes(looped, Cue::Kind::Lightning, inThirdLap(start), inThirdLap(start + seconds));
            QCOMPARE(cues.size(), 1);
            VERIFY_NEAR(cues[0], inThirdLap(struck), 1e-9);

            const KeyedValues plain(preset);
            for (const auto& [parameter, time] : keyed) {
                const Value wanted = parameter->get(plain.at(time));
                const Value found = parameter->get(looped.values().at(looped.timeInLoop(inThirdLap(time) + 1e-9)));
                if (parameter->kind == Kind::Number) {
                    VERIFY_NEAR(std::get<double>(found), std::get<double>(wanted), 1e-4);
                } else if (parameter->kind != Kind::Curve) {
                    QVERIFY2(found == wanted, parameter->path().c_str());
                }
            }
        }
    }

    void aLoopBeginsAsTheSceneIsThereAndComesBack() {
        const Preset preset =
            animated(R"({"start": 30, "length": 20, "cues": [{"time": 49, "event": "shark"}], "tracks": {
            "beaufort.force": [{"time": 0, "value": 2}, {"time": 30, "value": 7}, {"time": 40, "value": 9}, {"time": 50, "value": 7}],
            "lightning.perMinute": [{"time": 30, "value": 9}, {"time": 40, "value": 30}, {"time": 50, "value": 9}]}})");
        const Loop loop = sequenceLoop(30, 20, 30000.0 / 1001);
        const Simulation plain(preset, {30});
        const Simulation first(preset, {30, loop});
        VERIFY_NEAR(first.frame().sea.height({3, 4}), plain.frame().sea.height({3, 4}), 1e-9);
        VERIFY_NEAR(first.frame().camera.azimuth, plain.frame().camera.azimuth, 1e-9);
        for (const double time : {31.0, 38.5, 49.9}) {
            const Simulation early(preset, {time, loop});
            const Simulation late(preset, {time + 3 * loop.seconds, loop});
            VERIFY_NEAR(late.frame().sea.height({3, 4}), early.frame().sea.height({3, 4}), 1e-7);
            VERIFY_NEAR(late.frame().flash.level, early.frame().flash.level, 1e-7);
            VERIFY_NEAR(distance(late.frame().phases.billows, early.frame().phases.billows), 0, 1e-5);
        }
    }

    void aLoopThatCannotCloseNamesItsOwnRange() {
        const Preset preset =
            animated(R"({"tracks": {"sky.stars": [{"time": 30, "value": 0}, {"time": 50, "value": 1}]}})");
        VERIFY_CONTAINS(refusalOf([&] {
                            checkLoop(*preset.animation, {20, 30});
                        }),
                        "sky.stars has another value at 50 s than at 30");
    }

    void smoothKeysKeepTheirPaceAcrossTheSeam() {
        const AnimationEvaluator evaluator(animated(turntable, with({"camera.orbitSpeed=0"})), {20});
        for (const double time : {0.0, 5.0, 19.95, 20.0})
            VERIFY_NEAR(std::remainder(evaluator.cameraBearing(time + 0.1) - evaluator.cameraBearing(time), 360), 1.8,
                        1e-4);
        QVERIFY(!QString::fromStdString(describeLoop(animated(turntable), {20})).contains("holds still"));
    }

    void aKeyOrACueThatLiesOnAFrameShowsInIt() {
        for (const double fps : {24.0, 25.0, 30.0, 50.0, 60.0}) {
            for (int tenths = 0; tenths < 3000; tenths += 7) {
                const int step = fps == 24 ? 12 : static_cast<int>(fps) / 5;
                const int later = fps == 24 ? 5 : 2;
                QCOMPARE(exactText(frameTime(tenths / 10.0, 3 * step, fps)), exactText((tenths + 3 * later) / 10.0));
            }
        }
    }

    void aRangeHoldsTheLastThunder() {
        QVERIFY(playRange(animated(R"({"cues": [{"time": 2, "event": "lightning", "distance": 3430}]})")).end() >
                2 + 10 + 5);
        QCOMPARE(playRange(animated(R"({"start": 1, "cues": [{"time": 2, "event": "shark"}]})")).length, 4);
        QVERIFY(!playRange({}).hasEnd());
    }

    void aStillIsNeverTheFadedFrame() {
        const Preset voyage = loadPreset("voyage").preset;
        QCOMPARE(unfadedTime(voyage, 0), 2);
        QCOMPARE(unfadedTime(voyage, 40), 40);
        const Preset dipping = animated(R"({"start": 30, "length": 20, "tracks": {"grade.fade": [
            {"time": 30, "value": 0}, {"time": 40, "value": 1}, {"time": 50, "value": 0}]}})");
        QCOMPARE(posterTime(dipping, 30), 30);
    }

    void anAnimationRepeatsAtItsEndAndKeepsTheView() {
        Playback playback(
            animated(R"({"start": 1, "tracks": {"sky.stars": [{"time": 0, "value": 0}, {"time": 3, "value": 1}]}})"));
        playback.seek(1);
        playback.rig().orbit(100, 20);
        const Camera view = playback.rig().camera();
        play(playback, 2.5);
        VERIFY_NEAR(playback.time(), 1.5, 0.11);
        QVERIFY(playback.rig().camera() == view);

        playback.seek(4);
        play(playback, 1);
        VERIFY_NEAR(playback.time(), 5, 1e-6);
    }

    void aViewMovesNothingInTheScene() {
        const Preset night = animated(R"({"cues": [{"time": 9, "event": "shark"}, {"time": 9, "event": "serpent"}]})",
                                      loadPreset("night").preset);
        const Simulation own(night, {9});
        Simulation viewed(night, {9});
        viewed.setView(Camera{.azimuth = 250, .elevation = 40, .fov = 20});
        QVERIFY(distance(viewed.frame().view.eye, own.frame().view.eye) > 30);
        QVERIFY(viewed.frame().flash.foot == own.frame().flash.foot);
        QVERIFY(viewed.frame().wildlife.serpent->segments == own.frame().wildlife.serpent->segments);
        QVERIFY((viewed.frame().wildlife.sharks.end() - 1)->position ==
                (own.frame().wildlife.sharks.end() - 1)->position);
    }

    void keyingAViewKeepsKeyedCircling() {
        Preset preset =
            animated(R"({"tracks": {"camera.orbitSpeed": [{"time": 0, "value": 0}, {"time": 10, "value": 20}]}})");
        const Track circling = preset.animation->tracks[0];
        keyView(preset, {.azimuth = 200}, 8);
        QVERIFY(*preset.animation->find(circling.path) == circling);
        VERIFY_NEAR(Simulation(preset, {8}).frame().camera.azimuth, 200, 1e-6);
    }
};

QTEST_GUILESS_MAIN(PlayRangeTest)
#include "play_range_test.moc"
