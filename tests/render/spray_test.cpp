#include "scene/render/effects/spray.h"

#include "scene/render/uniforms.h"
#include "scene/sim/simulation.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

Puffs puffsOf(const Simulation& simulation) {
    Puffs puffs;
    buildSpray(puffs, simulation.frame(), Frustum(describeScene(simulation.frame(), {{1280, 720}}).viewProjection));
    return puffs;
}

float strengthOf(const Puff& puff) { return std::max({puff.opacities.x, puff.opacities.y, puff.opacities.z}); }

/// The fraction of the clearly visible puffs of `one` that have no counterpart in `other`.
double unmatched(const Puffs& one, const Puffs& other, float metres) {
    int visible = 0;
    int alone = 0;
    for (const Puff& puff : one) {
        if (strengthOf(puff) < 0.3F) continue;
        ++visible;
        alone += std::ranges::none_of(other, [&](const Puff& next) {
            return next.layer == puff.layer && distance(next.centre, puff.centre) < metres &&
                   std::abs(strengthOf(next) - strengthOf(puff)) < 0.2F;
        });
    }
    return visible < 20 ? 1 : static_cast<double>(alone) / visible;
}

}  // namespace

class SprayTest : public QObject {
    Q_OBJECT

private slots:
    void whiteWaterNeverPops() {
        for (const char* name : {"gale", "hurricane"}) {
            for (const double time : {7.3, 31.9, 58.4}) {
                const Preset preset = loadPreset(name).preset;
                const Puffs before = puffsOf(Simulation(preset, {time}));
                const Puffs after = puffsOf(Simulation(preset, {time + 1.0 / 120}));
                // A few cross the edge of the frustum.
                VERIFY_NEAR(unmatched(before, after, 0.6F), 0, 0.01);
                VERIFY_NEAR(unmatched(after, before, 0.6F), 0, 0.01);
            }
        }
    }

    void aLoopEndsWithThePuffsThatItBeganWith() {
        const Preset preset = loadPreset("hurricane").preset;
        VERIFY_NEAR(unmatched(puffsOf(Simulation(preset, {1, 20})), puffsOf(Simulation(preset, {21, 20})), 0.02F), 0,
                    0.005);
    }

    void aSeekGivesThePuffsThatPlayingDoes() {
        const Preset preset = loadPreset("gale").preset;
        Simulation played(preset, {0});
        for (int second = 1; second <= 45; ++second) played.advanceTo(second);
        QCOMPARE(unmatched(puffsOf(played), puffsOf(Simulation(preset, {45})), 0.001F), 0);
    }

    void aShipUnderWayChurnsACalmSeaAndOneAtRestDoesNot() {
        const Preset calm = with({"creatures.sharks=0", "creatures.serpent=false"}, atForce(1));
        QVERIFY(puffsOf(Simulation(with({"ship.speed=5"}, calm), {9})).size() > 60);
        QCOMPARE(puffsOf(Simulation(with({"ship.speed=0"}, calm), {9})).size(), 0);
    }
};

QTEST_GUILESS_MAIN(SprayTest)
#include "spray_test.moc"
