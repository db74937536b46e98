#include "scene/sim/simulation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <glm/glm.hpp>
#include <numbers>
#include <string>
#include <vector>

#include "scene/assets/ship/ship_model.h"
#include "scene/base/number_text.h"
#include "scene/sim/sea_stats.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

/// The height formula, written independently of the product's code and with more precision.
double formula(const Preset& preset, double x, double z, long double t) {
    long double sum = 0;
    for (const Wave& wave : preset.waves) {
        const double k = std::hypot(wave.kx, wave.kz);
        const double e = std::min(preset.water.chop * wave.amplitude * k, 0.5);
        const auto seen = static_cast<double>(
            std::fmod(wave.kx * x + wave.kz * z + wave.omega * t + wave.phase, 2 * std::numbers::pi_v<long double>));
        double angle = seen;
        for (double last = 99; std::abs(angle - last) > 1e-13;) {
            last = angle;
            angle = seen - e * std::cos(angle);
        }
        sum += wave.amplitude * (std::sin(angle) - wave.sharpness / 4 * std::cos(2 * angle) + e / 2);
        x -= wave.kx * e / (k * k) * std::cos(angle);
        z -= wave.kz * e / (k * k) * std::cos(angle);
    }
    return static_cast<double>(sum);
}

/// The pose in the limit of small steps: its targets, averaged with weights that fade into the past.
Pose exactPose(const Preset& preset, double time) {
    constexpr double step = 0.004;
    const Ship& ship = preset.ship;
    Pose pose;
    for (int i = 0; i < 2000; ++i) {
        const double ago = (i + 0.5) * step;
        const double weight = ship.smoothingRate * std::exp(-ship.smoothingRate * ago) * step;
        const auto h = [&](double x, double z) { return formula(preset, x, z, time - ago); };
        pose.heave += weight * ship.heaveScale * h(0, 0);
        pose.pitch += weight * ship.pitchScale * std::atan2(h(10, 0) - h(-10, 0), 20);
        pose.roll += weight * ship.rollScale * std::atan2(h(0, -4) - h(0, 4), 8);
    }
    return pose;
}

struct EventCounts {
    int bowSplashes = 0;
    int sharkLeaps = 0;
    int lightningStrikes = 0;
};

EventCounts play(
    const Preset& preset, int seconds, int fps,
    const std::function<void(const Frame&)>& onFrame = [](const Frame&) {}) {
    Simulation simulation(preset);
    EventCounts counts;
    for (int frame = 0; frame <= seconds * fps; ++frame) {
        simulation.advanceTo(static_cast<double>(frame) / fps, [&](const Event& event) {
            counts.bowSplashes += event.kind == Event::Kind::BowSplash ? 1 : 0;
            counts.sharkLeaps += event.kind == Event::Kind::Leap ? 1 : 0;
            counts.lightningStrikes += event.kind == Event::Kind::Strike ? 1 : 0;
        });
        onFrame(simulation.frame());
    }
    return counts;
}

}  // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void theSeaFollowsTheFormulaForAYear() {
        for (const Preset& preset : {Preset(), atForce(12), wildestSea()}) {
            for (const double t : {0.0, 7.25, 3600.0, 31557600.0}) {
                const Sea sea = seaOf(preset, {t});
                VERIFY_NEAR(sea.height({12.5, -30}), formula(preset, 12.5, -30, t), 1e-6);
                VERIFY_NEAR(sea.at({1, 2}).slope.x,
                            (formula(preset, 1.001, 2, t) - formula(preset, 0.999, 2, t)) / 0.002, 1e-5);
                VERIFY_NEAR(sea.at({1, 2}).slope.y,
                            (formula(preset, 1, 2.001, t) - formula(preset, 1, 1.999, t)) / 0.002, 1e-5);
            }
        }
    }

    void theShipFollowsItsLimitAtAnyFrameRate() {
        for (const Preset& preset : {Preset(), with({"ship.heel=0"}, atForce(9))}) {
            for (const int seconds : {0, 5, 13}) {
                const Pose exact = exactPose(preset, seconds);
                for (const int fps : {30, 60, 144}) {
                    Pose pose;
                    play(preset, seconds, fps, [&](const Frame& frame) { pose = frame.ship; });
                    VERIFY_NEAR(pose.heave, exact.heave, 0.04);
                    VERIFY_NEAR(pose.pitch, exact.pitch, 0.003);
                    VERIFY_NEAR(pose.roll, exact.roll, 0.003);
                    VERIFY_NEAR(pose.heave, Simulation(preset, {1.0 * seconds}).frame().ship.heave, 1e-9);
                }
            }
        }
    }

    void eventsAreCountedAlikeAtAnyFrameRate() {
        const EventCounts slow = play({}, 600, 30);
        const EventCounts fast = play({}, 600, 144);
        QVERIFY(slow.bowSplashes >= 250 && slow.bowSplashes <= 265);
        QCOMPARE(fast.bowSplashes, slow.bowSplashes);
        QCOMPARE(fast.sharkLeaps, slow.sharkLeaps);
        QCOMPARE(fast.lightningStrikes, slow.lightningStrikes);
    }

    void stillWaterNeverSplashesTheBow() {
        QCOMPARE(play(with({"waves=[]"}), 60, 10).bowSplashes, 0);
        QCOMPARE(
            play(with({R"(waves=[{"amplitude": 5, "kx": 0, "kz": 0, "omega": 0, "phase": 1.5}])"}), 60, 10).bowSplashes,
            0);
    }

    void eachSharkLeapsEveryEightToFifteenSeconds() {
        std::array<std::vector<double>, 3> leaps;
        play({}, 600, 60, [&, wasLeaping = std::array<bool, 3>{true, true, true}](const Frame& frame) mutable {
            for (std::size_t i = 0; i < leaps.size(); ++i) {
                const bool isLeaping = frame.wildlife.sharks[i].leaping;
                if (isLeaping && !wasLeaping[i]) leaps[i].push_back(frame.clock.time);
                wasLeaping[i] = isLeaping;
            }
        });
        for (const auto& times : leaps) {
            QVERIFY(times.size() >= 40);
            for (std::size_t i = 1; i < times.size(); ++i) VERIFY_NEAR(times[i] - times[i - 1], 11.5, 3.5);
        }
    }

    void lightningKeepsItsRate() {
        QCOMPARE(play(with({"lightning.perMinute=0"}), 120, 1).lightningStrikes, 0);
        for (const double rate : {0.5, 6.0, 60.0}) {
            const Preset preset = with({"lightning.perMinute=" + exactText(rate), "waves=[]", "creatures.sharks=0",
                                        "creatures.serpent=false"});
            VERIFY_NEAR(play(preset, 3600, 1).lightningStrikes, 60 * rate, 0.2 * 60 * rate);
        }
    }

    void noSecondHoldsMoreThanThreeFlashes() {
        for (const char* rate : {"25", "60"}) {
            std::vector<double> rises;
            play(with({std::string("lightning.perMinute=") + rate}), 600, 120,
                 [&, last = 1.0](const Frame& frame) mutable {
                     if (frame.flash.level > last) rises.push_back(frame.clock.time);
                     last = frame.flash.level;
                 });
            QVERIFY(rises.size() > 200);
            for (std::size_t i = 3; i < rises.size(); ++i) QVERIFY(rises[i] - rises[i - 3] > 1);
        }
    }

    void theTimelineFindsWhatPlayingShows() {
        const std::vector<Event> events = upcomingEvents({}, {}, 120);
        const EventCounts played = play({}, 120, 10);
        QCOMPARE(std::ranges::count(events, Event::Kind::Strike, &Event::kind), played.lightningStrikes);
        VERIFY_NEAR(std::ranges::count(events, Event::Kind::Leap, &Event::kind), played.sharkLeaps, 2);
        for (const Event& event : events) {
            const Simulation then({}, {event.peak});
            QVERIFY(event.kind == Event::Kind::Strike
                        ? then.frame().flash.level > 0.9
                        : std::ranges::any_of(then.frame().wildlife.sharks, &Shark::leaping));
        }
    }

    void noWaveStopsInALoop() {
        const Sea sea = seaOf(with({"waves.0.omega=0.01"}), {.loop = {20}});
        for (const Sea::Term& term : sea.terms()) QVERIFY(std::abs(term.omega) > 0.3);
        VERIFY_CONTAINS(describeLoop({}, {20}).c_str(), "14% for a wave");
        VERIFY_CONTAINS(describeLoop({}, {20}).c_str(), "holds still");
    }

    void theCameraStaysOutOfTheWaterAndTheShip() {
        std::mt19937 random(3);
        const ShipModel ship = buildShip();
        const Preset storm = atForce(12);
        for (int i = 0; i < 40; ++i) {
            const Simulation simulation(storm, {3.7 * i});
            const Frame& frame = simulation.frame();
            for (int j = 0; j < 10; ++j) {
                const Camera camera = randomPreset(random).camera;
                const glm::dvec3 eye = viewpointOf(camera, frame.sea, galleon(), frame.ship).eye;
                const glm::dvec3 inShipSpace = inverse(frame.ship.matrix()) * glm::dvec4(eye, 1);
                QVERIFY(frame.sea.clearance(eye) > 0.5);
                const auto isAtEye = [&](const Vertex& vertex) {
                    return distance(glm::vec3(inShipSpace), vertex.position) < 1.2F;
                };
                QVERIFY(isAboard(camera.view) || std::ranges::none_of(ship.outline.vertices, isAtEye));
            }
        }
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
