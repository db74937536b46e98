#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <utility>

#include "scene/assets/ship/ship_model.h"
#include "scene/sim/simulation.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

void forEachFrame(const Preset& preset, const Clock& clock, int seconds,
                  const std::function<void(const Frame&)>& visit) {
    Simulation simulation(preset, clock);
    for (int tenth = 0; tenth < 10 * seconds; ++tenth) {
        simulation.advanceTo(tenth / 10.0);
        visit(simulation.frame());
    }
}

double nearestToHull(const Frame& frame) {
    double nearest = 1e9;
    const glm::dmat4 toShip = inverse(frame.ship.matrix());
    const auto measure = [&](glm::dvec3 position) {
        const glm::dvec3 inShipSpace = toShip * glm::dvec4(position, 1);
        const double beyondEnds = std::max(inShipSpace.x - hull::BOW, hull::STERN - inShipSpace.x);
        nearest = std::min(nearest, std::max(std::abs(inShipSpace.z) - hull::HALF_BEAM, beyondEnds));
    };
    for (const Shark& shark : frame.wildlife.sharks) measure(shark.position);
    for (std::size_t i = 0; frame.wildlife.serpent && i < Serpent::segmentCount; ++i)
        measure(frame.wildlife.serpent->segments[i]);
    return nearest;
}

/// The mean height of the waterline above the water, along the keel.
double waterlineClearance(const Frame& frame) {
    std::vector<glm::dvec2> points;
    double sum = 0;
    for (int x = -10; x <= 10; x += 2) {
        const glm::dvec3 point = frame.ship.toWorld({x, 0, 0});
        points.emplace_back(point.x, point.z);
        sum += point.y;
    }
    for (const double height : frame.sea.heightsOf(points)) sum -= height;
    return sum / static_cast<double>(points.size());
}

/// A shark's half width, with its fins.
constexpr double bodyRadius = 1.6;

}  // namespace

class ShipTest : public QObject {
    Q_OBJECT

private slots:
    void draughtAndAveragingShapeTheHeave() {
        const Preset preset = with({"ship.averaging=1", "ship.draught=0.4"});
        const Sea sea = seaOf(preset, {3});
        double mean = 0;
        for (const glm::dvec2 point : {glm::dvec2(0, 0), {10, 0}, {-10, 0}, {0, 4}, {0, -4}})
            mean += sea.height(point) / 5;
        VERIFY_NEAR(restingPose(galleon(), waterAtHull(galleon(), sea), preset).heave, 0.85 * mean - 0.4, 1e-9);
        VERIFY_NEAR(Simulation(with({"ship.draught=2"}), {9}).frame().ship.heave,
                    Simulation({}, {9}).frame().ship.heave - 2, 1e-9);
    }

    void aShipThatFloatsDeepDoesNotSplashInACalm() {
        const Preset preset = with({"ship.draught=1"}, atForce(1));
        for (int second = 0; second < 20; ++second)
            QVERIFY(std::ranges::none_of(Simulation(preset, {1.0 * second}).frame().splashes, &Splash::isAtBow));
    }

    void aGaleFromTheSideLeansTheShipDownwind() {
        for (const auto& [from, downwindSign] : {std::pair("90", -1), {"270", 1}}) {
            double mean = 0;
            forEachFrame(with({std::string("beaufort.direction=") + from}, atForce(8)), {}, 120,
                         [&](const Frame& frame) { mean += glm::degrees(frame.ship.roll) / 1200; });
            VERIFY_NEAR(mean * downwindSign, 12.5, 7.5);
        }
    }

    void noBuiltInShipFliesAndCreaturesStayOutOfTheHull() {
        for (const QString& name : builtInNames()) {
            const Preset preset = loadPreset(name).preset;
            double highestRide = 0;
            double keelDepth = 1e9;
            double hullDistance = 1e9;
            forEachFrame(preset, {}, 600, [&](const Frame& frame) {
                const auto isRogue = [&](const Cue& cue) {
                    return cue.event == Cue::Kind::Wave && std::abs(cue.time - frame.clock.time) < RogueWave::reach;
                };
                if (std::ranges::none_of(preset.animation->cues, isRogue))
                    highestRide = std::max(highestRide, waterlineClearance(frame));
                keelDepth = std::min(keelDepth, -frame.sea.clearance(frame.ship.toWorld({0, hull::KEEL, 0})));
                hullDistance = std::min(hullDistance, nearestToHull(frame));
            });
            QVERIFY2(highestRide < 1.2 || name == "classic", qPrintable(name));
            QVERIFY2(keelDepth > 0 && hullDistance > bodyRadius,
                     qPrintable(QString("%1 %2 %3").arg(name).arg(keelDepth).arg(hullDistance)));
        }
    }

    void creaturesKeepTheirSpeedInALoop() {
        const Preset flat = with({"waves=[]", "creatures.sharks=8"});
        const auto distancesTravelled = [&](double loop) {
            std::array<double, 9> travelled = {};
            std::optional<Wildlife> last;
            forEachFrame(flat, {0, loop}, 20, [&](const Frame& frame) {
                const Wildlife& now = frame.wildlife;
                const auto horizontalLength = [](glm::dvec3 step) { return std::hypot(step.x, step.z); };
                for (std::size_t i = 0; last && i < 8; ++i)
                    travelled[i] += horizontalLength(now.sharks[i].position - last->sharks[i].position);
                if (last) travelled[8] += horizontalLength(now.serpent->segments[0] - last->serpent->segments[0]);
                last = now;
                QVERIFY(nearestToHull(frame) > bodyRadius);
            });
            return travelled;
        };
        const auto unlooped = distancesTravelled(0);
        const auto looped = distancesTravelled(20);
        for (std::size_t i = 0; i < unlooped.size(); ++i) VERIFY_NEAR(looped[i] / unlooped[i], 1, 0.3);
    }

    void sailsAreFurledSmoothlyFromTheTop() {
        const auto cloth = [](int percent) {
            const Mesh mesh = buildSails({.fullness = 1, .canvas = static_cast<float>(percent) / 100}, false).mesh;
            glm::vec2 areaAndTop(0);
            for (std::size_t i = 0; i < mesh.sheetIndices.size(); i += 3) {
                const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.sheetIndices[i + n]].position; };
                areaAndTop = {areaAndTop.x + length(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2,
                              std::max(areaAndTop.y, corner(0).y)};
            }
            return areaAndTop;
        };
        QCOMPARE(cloth(0).x, 0.0F);
        QVERIFY(cloth(75).y < cloth(100).y - 3);
        for (int percent = 0; percent < 100; ++percent) VERIFY_NEAR(cloth(percent + 1).x - cloth(percent).x, 12, 15);
    }
};

QTEST_GUILESS_MAIN(ShipTest)
#include "ship_test.moc"
