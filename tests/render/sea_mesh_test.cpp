#include <bit>

#include "scene/platform/headless.h"
#include "scene/render/frustum.h"
#include "scene/render/sea/sea_probe.h"
#include "scene/render/uniforms.h"
#include "scene/sim/simulation.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

RenderSettings targetWith(const QualitySettings& quality) { return {{1280, 720}, quality}; }

constexpr QualitySettings standardDetail = settingsFor(Quality::Standard);
constexpr QualitySettings highDetail = settingsFor(Quality::High);

struct Gap {
    glm::dvec3 place;
    double metres = 0;
};

/// How far the middle of each edge of the mesh is from the water, within 40 m of the ship.
std::vector<Gap> gapsNearShip(const std::vector<glm::vec3>& corners, const Sea& sea) {
    std::vector<Gap> gaps;
    std::vector<glm::dvec2> points;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const glm::dvec3 middle = (corners[at] + corners[at % 3 == 2 ? at - 2 : at + 1]) / 2.0F;
        if (std::hypot(middle.x, middle.z) > 40) continue;
        gaps.push_back({middle});
        points.emplace_back(middle.x, middle.z);
    }
    const std::vector<double> heights = sea.heightsOf(points);
    for (std::size_t i = 0; i < gaps.size(); ++i) gaps[i].metres = std::abs(gaps[i].place.y - heights[i]);
    return gaps;
}

}  // namespace

class SeaMeshTest : public QObject {
    Q_OBJECT

    HeadlessContext context_;

private slots:
    void theGpuAgreesWithTheCpuForAYear() {
        for (const Preset& preset : {Preset(), atForce(12), wildestSea()}) {
            for (const double time : {0.0, 3600.0, 31557600.0}) {
                const Sea sea = seaOf(preset, {time});
                const glm::dvec2 point = {-260, 41.5};
                VERIFY_NEAR(
                    distance(glm::dvec3(sampleOnGpu(sea, point)), glm::dvec3(sea.height(point), sea.at(point).slope)),
                    0, 1e-3);
            }
        }
    }

    void theMeshLiesOnTheSeaNearTheShip() {
        std::mt19937 random(4);
        int checked = 0;
        for (int i = 0; i < 48; ++i) {
            Preset preset;
            preset.camera = randomPreset(random).camera;
            const Simulation simulation(preset, {5.0 * i});
            const std::vector<glm::vec3> corners = drawnSurface(simulation.frame(), targetWith(standardDetail));
            for (const Gap& gap : gapsNearShip(corners, simulation.frame().sea)) {
                VERIFY_NEAR(gap.metres, 0, 0.05);
                ++checked;
            }
        }
        QVERIFY(checked > 50000);
    }

    void theMeshLiesOnAChoppySeaNearTheShip() {
        std::mt19937 random(4);
        for (const auto& [quality, tolerance] :
             {std::pair(standardDetail, 0.15), {settingsFor(Quality::Medium), 0.1}, {highDetail, 0.05}}) {
            for (Preset preset : {loadPreset("gale").preset, loadPreset("hurricane").preset, wildestSea()}) {
                double worst = 0;
                for (int i = 0; i < 4; ++i, preset.camera = randomPreset(random).camera) {
                    const Simulation simulation(preset, {5.0 * i});
                    const std::vector<glm::vec3> corners = drawnSurface(simulation.frame(), targetWith(quality));
                    for (const Gap& gap : gapsNearShip(corners, simulation.frame().sea))
                        worst = std::max(worst, gap.metres);
                }
                QVERIFY(worst > 0);
                VERIFY_NEAR(worst, 0, tolerance);
            }
        }
    }

    void aMovingMeshIsOffByAFewPixelsAtMost() {
        for (const auto& [quality, pixels] : {std::pair(Quality::Standard, 5.5), {Quality::High, 2.5}}) {
            const RenderSettings target = targetWith(liveSettingsFor(quality));
            for (const char* distance : {"camera.distance=30", "camera.distance=60", "camera.distance=150"}) {
                const Simulation simulation(with({distance}, loadPreset("gale").preset), {7});
                const Frame& frame = simulation.frame();
                const double pixelAngle = 2 * frame.view.tanHalfFov / target.size.y;
                const std::vector<glm::vec3> corners = drawnSurface(frame, target);
                QVERIFY(corners.size() < drawnSurface(frame, targetWith(settingsFor(quality))).size());
                for (const Gap& gap : gapsNearShip(corners, frame.sea)) {
                    const double allowed = pixels * pixelAngle * length(gap.place - frame.view.eye);
                    VERIFY_NEAR(gap.metres, 0, std::max<double>(target.quality.seaTolerance, allowed));
                }
            }
        }
    }

    void theMeshHasNoCracks() {
        using Point = std::array<float, 3>;
        std::mt19937 random(6);
        std::size_t edges = 0;
        for (int i = 0; i < 45; ++i) {
            Preset preset = loadPreset("hurricane").preset;
            preset.camera = randomPreset(random).camera;
            const Simulation simulation(preset, {5.0 * i});
            const Quality quality = i % 5 == 0 ? Quality::High : Quality::Standard;
            const RenderSettings target =
                i % 3 == 0 ? targetWith(settingsFor(quality))
                           : RenderSettings{glm::ivec2(1280, 720) / (i % 3), liveSettingsFor(quality)};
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
            edges += runs.size();
            for (const auto& [edge, balance] : runs) {
                const auto middle =
                    (std::bit_cast<glm::vec3>(edge.first) + std::bit_cast<glm::vec3>(edge.second)) / 2.0F;
                if (frustum.intersects(middle, {}) && distance(middle, scene.eye) < 0.95F * scene.seaRadius)
                    QCOMPARE(balance, 0);
            }
        }
        QVERIFY(edges > 100000);
    }
};

QTEST_GUILESS_MAIN(SeaMeshTest)
#include "sea_mesh_test.moc"
