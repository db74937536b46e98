#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <glm/glm.hpp>
#include <set>
#include <string>
#include <vector>

#include "scene/animation/cues.h"
#include "scene/play/playback.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

Preset withCues(const std::string& cues) {
    return animated(R"({"cues": )" + cues + "}", with({"creatures.sharks=0", "creatures.serpent=false"}, atForce(5)));
}

double bearingOf(glm::dvec3 position) { return glm::degrees(std::atan2(position.z, position.x)); }

}  // namespace

class CuesTest : public QObject {
    Q_OBJECT

private slots:
    void aLoopKeepsTheCuesThatItHasRoomFor() {
        const auto lost = [](const char* event) {
            const std::string name = std::string(R"("event": ")") + event + "\"}";
            return std::ranges::count(
                crowdedCues(withCues(R"([{"time": 1, )" + name + R"(, {"time": 19, )" + name + "]").animation->cues,
                            {20}),
                true);
        };
        QCOMPARE(lost("shark"), 0);
        QCOMPARE(lost("serpent"), 1);
    }

    void aKeyedViewDecidesWhereTheCameraLooks() {
        const AnimationEvaluator evaluator(
            animated(R"({"tracks": {"camera.view": [{"time": 0, "value": "orbit"}, {"time": 50, "value": "deck"}]}})",
                     with({"camera.azimuth=10", "camera.orbitSpeed=1"})));
        VERIFY_NEAR(evaluator.cameraBearing(49), 59, 1e-9);
        VERIFY_NEAR(evaluator.cameraBearing(90), 10, 1e-9);
    }

    void eachCuedEventPeaksAtItsTimeAndPosition() {
        const Preset preset = withCues(
            R"([{"time": 10, "event": "lightning", "bearing": 120, "distance": 800}, {"time": 20, "event": "shark", "bearing": 60, "distance": 30},
            {"time": 30, "event": "serpent", "bearing": 90, "distance": 25}, {"time": 45, "event": "wave"}])");
        const Flash flash = Simulation(preset, {10}).frame().flash;
        QCOMPARE(flash.level, 1);
        VERIFY_NEAR(distance(flash.foot, {-400, 0, 692.82}), 0, 0.01);

        const auto peaksAt = [&](double time, const std::function<double(const Frame&)>& height) {
            Simulation simulation(preset, {time - 1.5});
            std::vector<double> heights;
            for (int tenth = -15; tenth <= 15; ++tenth) {
                simulation.advanceTo(time + tenth / 10.0);
                heights.push_back(height(simulation.frame()));
            }
            VERIFY_NEAR(std::ranges::max_element(heights) - heights.begin(), 15, 2);
            QVERIFY(heights[15] > 3);
        };
        peaksAt(20, [](const Frame& frame) { return frame.wildlife.sharks[0].clearance; });
        peaksAt(30, [](const Frame& frame) { return frame.wildlife.serpent->clearances[0]; });
        peaksAt(45, [](const Frame& frame) { return frame.sea.height({0, 0}); });
        VERIFY_NEAR(bearingOf(Simulation(preset, {20}).frame().wildlife.sharks[0].position), 60, 0.1);
        VERIFY_NEAR(bearingOf(Simulation(preset, {30}).frame().wildlife.serpent->segments[0]), 90, 0.1);
        QVERIFY(!Simulation(preset, {40}).frame().wildlife.serpent);
    }

    void noSecondHoldsMoreThanThreeFlashesWhateverIsCued() {
        std::mt19937 random(2);
        Preset preset =
            animated(R"({"tracks": {"lightning.perMinute": [{"time": 0, "value": 10}, {"time": 90, "value": 60}]}})",
                     with({"waves=[]"}));
        Animation& animation = preset.animation.edit();
        double time = 0;
        while (animation.cues.size() < 200) {
            time += random() % 5 == 0 ? 4 : static_cast<double>(random() % 400) / 1000;
            animation.cues.push_back({time});
        }
        const AnimationEvaluator evaluator(preset);
        std::vector<double> rises;
        double last = 1;
        for (int step = 0; step < 200 * 200; ++step) {
            const double level = flashAt(evaluator, {step / 200.0}).level;
            if (level > last) rises.push_back(step / 200.0);
            last = level;
        }
        QVERIFY(rises.size() > 120);
        for (std::size_t i = 3; i < rises.size(); ++i)
            QVERIFY2(rises[i] - rises[i - 3] > 1, qPrintable(QString::number(rises[i])));
    }

    void aKeyedRateOfLightningIsKept() {
        const AnimationEvaluator evaluator(animated(
            R"({"tracks": {"lightning.perMinute": [{"time": 0, "value": 0, "ease": "linear"}, {"time": 120, "value": 40}]}})"));
        std::set<double> strikes;
        for (int step = 0; step < 1200; ++step) strikes.insert(flashAt(evaluator, {step / 10.0}).struckAt);
        VERIFY_NEAR(std::ssize(strikes), 41, 1);
    }

    void seekingEqualsPlayingWithEveryKindOfTrackAndCue() {
        std::mt19937 random(8);
        for (int i = 0; i < 8; ++i) {
            const Preset preset =
                with({"ship.smoothingRate=2"}, randomlyAnimated(i % 2 == 0 ? atForce(7) : Preset(), 120, random));
            Simulation played(preset);
            for (int frame = 1; frame <= 17 * 48; ++frame) played.advanceTo(frame / 48.0);
            const Simulation sought(preset, {17});
            const Frame& a = played.frame();
            const Frame& b = sought.frame();
            QVERIFY(*a.preset == *b.preset && a.phases.clouds == b.phases.clouds && a.flash.level == b.flash.level);
            QCOMPARE(a.splashes.size(), b.splashes.size());
            VERIFY_NEAR(distance(a.view.eye, b.view.eye) + std::abs(a.ship.roll - b.ship.roll), 0, 1e-6);
            QVERIFY(a.sea.clearance(a.view.eye) > 0.5 || a.camera.view == CameraView::Map);
            QCOMPARE(seaOf(presetAt(preset, {17}), {17}).height({30, 4}), a.sea.height({30, 4}));
        }
    }

    void anAnimationThatEndsWhereItBeganLoops() {
        const Preset preset =
            animated(R"({"cues": [{"time": 1, "event": "wave"}, {"time": 19, "event": "serpent"}], "tracks": {
            "beaufort.force": [{"time": 0, "value": 4}, {"time": 9, "value": 10}, {"time": 20, "value": 4}],
            "wind.direction": [{"time": 0, "value": 200}, {"time": 5, "value": 240}, {"time": 20, "value": 200}]}})",
                     atForce(4));
        const Simulation before(preset, {20 - 1e-6, 20});
        const Simulation after(preset, {0, 20});
        const Frame& a = before.frame();
        const Frame& b = after.frame();
        VERIFY_NEAR(a.sea.height({50, 9}), b.sea.height({50, 9}), 1e-3);
        VERIFY_NEAR(a.ship.pitch, b.ship.pitch, 1e-4);
        VERIFY_NEAR(distance(a.wildlife.serpent->segments[0], b.wildlife.serpent->segments[0]), 0, 1e-3);
        for (const glm::vec2 gap : {a.phases.clouds - b.phases.clouds, a.phases.ripples[2] - b.phases.ripples[2],
                                    glm::vec2(a.phases.rain[0] - b.phases.rain[0])})
            VERIFY_NEAR(length(gap - round(gap)), 0, 1e-3);
    }

    void aLiveCueFiresAtOnceAndTheSceneFadesToBlack() {
        Playback playback(with({"lightning.perMinute=0"}));
        playback.fire(Cue::Kind::Lightning);
        QVERIFY(playback.advance(0.04).flash.level > 0.9);
        playback.setBlackedOut(true);
        for (int frame = 0; frame < 20; ++frame) playback.advance(0.1);
        QCOMPARE(playback.frame().preset->grade.fade, 1);
    }

    void theMapViewKeepsTheDeckStill() {
        const Preset preset = with({"camera.view=map"}, atForce(11));
        for (const double time : {0.0, 7.0}) {
            const Simulation simulation(preset, {time});
            const Frame& frame = simulation.frame();
            const double perMetre = 1 / (52 * std::tan(glm::radians(21.0)));
            for (const double height : {2.0, 20.0})
                VERIFY_NEAR(
                    distance(frame.view.project(frame.ship.toWorld({8, height, 3})), glm::dvec2(8, -3) * perMetre), 0,
                    1e-9);
        }
    }
};

QTEST_GUILESS_MAIN(CuesTest)
#include "cues_test.moc"
