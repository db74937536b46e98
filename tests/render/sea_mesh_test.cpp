#include <bit>

#include "scene/model/frustum.h"
#include "scene/render/crest_line.h"
#include "scene/render/headless.h"
#include "scene/render/sea_probe.h"
#include "scene/sim/simulation.h"
#include "tests/support.h"

using namespace storm;
using namespace storm::test;

class SeaMeshTest : public QObject {
    Q_OBJECT

    HeadlessContext context_;

private slots:
    void theGpuAgreesWithTheCpuForAYear() {
        for (const Preset& preset : {Preset(), atForce(12)}) {
            for (const double time : {0.0, 3600.0, 31557600.0}) {
                const Sea sea(preset.waves, {time});
                const glm::dvec2 point = {-260, 41.5};
                VERIFY_NEAR(
                    distance(glm::dvec3(sampleOnGpu(sea, point)), glm::dvec3(sea.height(point), sea.slope(point))), 0,
                    1e-3);
            }
        }
    }

    void theMeshLiesOnTheSeaNearTheShip() {
        std::mt19937 random(4);
        int checked = 0;
        for (int i = 0; i < 36; ++i) {
            Preset preset;
            preset.camera = randomPreset(random).camera;
            const Simulation simulation(preset, {5.0 * i});
            const std::vector<glm::vec3> corners =
                drawnSurface(simulation.frame(), {.size = {1280, 720}, .isDraft = i >= 24});
            for (std::size_t at = 0; at < corners.size(); ++at) {
                const glm::dvec3 middle = (corners[at] + corners[at % 3 == 2 ? at - 2 : at + 1]) / 2.0F;
                if (std::hypot(middle.x, middle.z) > 40) continue;
                VERIFY_NEAR(simulation.frame().sea.clearance(middle), 0, 0.05);
                ++checked;
            }
        }
        QVERIFY(checked > 50000);
    }

    void theMeshHasNoCracks() {
        using Point = std::array<float, 3>;
        std::mt19937 random(6);
        for (int i = 0; i < 30; ++i) {
            Preset preset = loadPreset("hurricane").preset;
            preset.camera = randomPreset(random).camera;
            const Simulation simulation(preset, {5.0 * i});
            const Target target = {
                .size = {1280, 720}, .quality = i % 5 == 0 ? Quality::High : Quality::Standard, .isDraft = i % 2 == 0};
            const std::vector<glm::vec3> corners = drawnSurface(simulation.frame(), target);

            // Two triangles that meet run along their shared edge both ways, which cancels it.
            std::map<std::pair<Point, Point>, int> runs;
            for (std::size_t at = 0; at < corners.size(); ++at) {
                const auto from = std::bit_cast<Point>(corners[at]);
                const auto to = std::bit_cast<Point>(corners[at % 3 == 2 ? at - 2 : at + 1]);
                if (from != to) runs[std::minmax(from, to)] += from < to ? 1 : -1;
            }
            const SceneBlock scene = describeScene(simulation.frame(), target);
            const Frustum frustum(scene.viewProjection);
            QVERIFY(runs.size() > 100);
            for (const auto& [edge, balance] : runs) {
                const auto middle =
                    (std::bit_cast<glm::vec3>(edge.first) + std::bit_cast<glm::vec3>(edge.second)) / 2.0F;
                if (frustum.meets(middle, {}) && distance(middle, scene.eye) < scene.seaRadius) QCOMPARE(balance, 0);
            }
        }
    }

    void whatTheCrestLineCallsHiddenIsBehindAWave() {
        const Preset preset = loadPreset("gale").preset;
        int hidden = 0;
        for (int second = 0; second < 20; ++second) {
            const Simulation simulation(preset, {1.0 * second});
            const Sea& sea = simulation.frame().sea;
            const SceneBlock scene = describeScene(simulation.frame(), {.size = {1280, 720}});
            const CrestLine crests(sea, scene);
            constexpr int range = 50;
            for (int column = 1; column < 10; ++column) {
                const float across = 0.1F * static_cast<float>(column) + 0.01F;
                const glm::vec2 place = {across, crests.hiddenBelow(across, across, range) - 0.01F};
                if (place.y < 0) continue;
                const glm::vec2 onWindow = mix(glm::vec2(scene.window), {scene.window.z, scene.window.w}, place);
                const glm::vec3 ray = scene.forward + scene.right * onWindow.x + scene.up * onWindow.y;
                double least = 1e9;
                for (int metres = 1; metres <= range; ++metres)
                    least = std::min(least, sea.clearance(scene.eye + ray * (static_cast<float>(metres) /
                                                                             std::hypot(ray.x, ray.z))));
                QVERIFY2(least < 0, qPrintable(QString::number(least)));
                hidden += place.y > 0.2F ? 1 : 0;
            }
        }
        QVERIFY(hidden > 100);
    }
};

QTEST_GUILESS_MAIN(SeaMeshTest)
#include "sea_mesh_test.moc"
