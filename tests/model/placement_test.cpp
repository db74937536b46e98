#include "scene/model/placement.h"

#include <glm/gtx/transform.hpp>

#include "scene/files/model_file.h"
#include "scene/sim/camera_placement.h"
#include "scene/sim/simulation.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

std::shared_ptr<const Model> readBack(const Model& model) { return decodeModel(glbOf(model), "boat"); }

/// The root mean square of a minute of the ship's pose.
Pose motionOf(const Preset& preset) {
    Simulation simulation(preset);
    glm::dvec2 sum(0);
    for (int second = 0; second < 60; ++second) {
        simulation.advanceTo(second);
        sum += pow(glm::dvec2(simulation.frame().ship.heave, simulation.frame().ship.pitch), glm::dvec2(2)) / 60.0;
    }
    return {std::sqrt(sum.x), std::sqrt(sum.y)};
}

}  // namespace

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void theMeasuredHullIsTheModelledOne() {
        Model boat = openBoat(7, {}, 100);
        // An oar, which is no part of the hull.
        boat.parts.push_back({.mesh = {{{{0, 0.1, 3}}, {{0.1, 1, -3}}, {{0, 1, 0}}}, {0, 1, 2}}});
        const PlacedModel placed = placeModel(readBack(boat), 0, 0);
        VERIFY_NEAR(placed.hull.mainRail() - placed.hull.keel(), 1, 0.02);
        VERIFY_NEAR(placed.hull.stem(0), 3.5, 0.03);
        VERIFY_NEAR(placed.hull.stern(0), -3.5, 0.03);
        for (const float along : {0.02F, 0.3F, 0.505F, 0.9F}) {
            for (const float up : {0.2F, 0.5F, 0.9F, 3.0F}) {
                const HullShape::Offsets offsets = placed.hull.offsetsAt(7 * along - 3.5F, placed.hull.keel() + up);
                VERIFY_NEAR(offsets.starboard, boatHalfWidth(7, along, std::min(up, 1.0F)), 0.02);
                VERIFY_NEAR(offsets.port, -offsets.starboard, 0.02);
            }
        }
    }

    void waterRunsBetweenTwinHulls() {
        Model twins = transformed(openBoat(9), glm::translate(glm::vec3(0, 0, 3)));
        twins.parts.push_back(transformed(twins, glm::translate(glm::vec3(0, 0, -6))).parts[0]);
        const HullShape::Offsets offsets = placeModel(readBack(twins), 0, 0).hull.offsetsAt(-2, 0);
        VERIFY_NEAR(offsets.tunnel + offsets.starboard, 6, 0.05);
        QVERIFY(offsets.tunnel > 1.5);
    }

    void unitsOriginAndHeadingMakeNoDifference() {
        std::mt19937 random(3);
        const PlacedModel plain = placeModel(readBack(openBoat(12)), 0, 0);
        for (const int bow : {0, 90, 180, 270, 35, 250}) {
            Model odd =
                transformed(openBoat(1200), glm::rotate(glm::radians(static_cast<float>(-bow)), glm::vec3(0, 1, 0)));
            odd.offset = glm::dvec3(random(), random(), random()) / 1000.0;
            const auto model = readBack(odd);
            const double turn = guessTurn(model);
            VERIFY_NEAR(std::remainder(turn - bow, 360), 0, 2);
            VERIFY_NEAR(guessLength(model, turn), 12, 0.1);
            const PlacedModel placed = placeModel(model, 0, bow);
            VERIFY_NEAR(distance(placed.low, plain.low) + distance(placed.high, plain.high), 0, 0.01);
        }
    }

    void aPlausibleOwnWaterlineIsKept() {
        Model boat = openBoat(7);
        VERIFY_NEAR(placeModel(readBack(boat), 0, 0).low.y, -0.5, 0.05);
        boat.offset.y = -0.7;
        VERIFY_NEAR(placeModel(readBack(boat), 0, 0).low.y, -0.7, 1e-4);
        VERIFY_NEAR(placeModel(readBack(boat), 14, 0).low.y, -1.4, 1e-4);
    }

    void aDinghyIsThrownAboutAndATankerPloughs() {
        const Preset gale = with({"ship.draught=0"}, loadPreset("gale").preset);
        const Pose dinghy = motionOf(floating(openBoat(4), gale));
        const Pose galleon = motionOf(gale);
        const Pose tanker = motionOf(floating(openBoat(200), gale));
        QVERIFY(dinghy.heave > galleon.heave && galleon.heave > 3 * tanker.heave);
        QVERIFY(dinghy.pitch > 1.2 * galleon.pitch && galleon.pitch > 3 * tanker.pitch);
    }

    void atAnySizeASeekEqualsPlayAndTheCameraAndCreaturesFit() {
        for (const float length : {1.0F, 4.0F, 60.0F, 400.0F}) {
            const Preset preset = floating(openBoat(length), loadPreset("gale").preset);
            Simulation played(preset);
            const Frame& frame = played.frame();
            for (int second = 1; second <= 40; ++second) {
                played.advanceTo(second);
                for (const Shark& shark : frame.wildlife.sharks)
                    QVERIFY(std::abs(shark.position.x) > length / 2 || std::abs(shark.position.z) > length / 9);
            }
            VERIFY_NEAR(Simulation(preset, {40}).frame().ship.heave, frame.ship.heave, 1e-6);
            VERIFY_NEAR(std::log(distance(frame.view.eye, frame.ship.toWorld({})) / (2 * length)), 0, std::log(2.5));
            const glm::dvec3 eye = glm::dvec3(1, 0.8, 2) * double{length} + glm::dvec3(0, 2, 0);
            VERIFY_NEAR(distance(restingSight(withEye({}, eye, *frame.vessel), *frame.vessel).origin, eye) / length, 0,
                        0.01);
        }
    }

    void aModelHasNoCrossbow() {
        Simulation simulation(floating(openBoat(20), {}));
        simulation.shoot({{30, 0, 0}});
        QVERIFY(simulation.frame().projectiles.inFlight.empty());
    }
};

QTEST_GUILESS_MAIN(PlacementTest)
#include "placement_test.moc"
