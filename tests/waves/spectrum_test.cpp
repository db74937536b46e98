
#include "scene/waves/spectrum.h"
#include "scene/edit/editing.h"
#include "scene/preset/dial/dial.h"
#include "scene/preset/drift.h"
#include "scene/sim/sea_stats.h"
#include "scene/waves/sea.h"
#include "scene/waves/wave_shape.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

namespace {

double heightAtShip(const Preset& preset, double time) { return seaOf(preset, {time}).height({0, 0}); }

}  // namespace

class BeaufortTest : public QObject {
    Q_OBJECT

private slots:
    void crossingBringsTheSlopesToWhatWasMeasured() {
        for (const double force : {3, 6, 9, 12}) {
            const auto acrossOverAlong = [&](double crossing) {
                glm::dvec2 variance(0);
                for (std::uint32_t seed = 0; seed < 20; ++seed) {
                    for (const Wave& wave :
                         spectrum({.force = force, .direction = 0, .seed = seed, .crossing = crossing}))
                        variance += wave.amplitude * wave.amplitude * glm::dvec2(wave.kx * wave.kx, wave.kz * wave.kz);
                }
                return variance.y / variance.x;
            };
            QVERIFY(acrossOverAlong(0) < acrossOverAlong(1) - 0.2 && acrossOverAlong(1) > 0.7 &&
                    acrossOverAlong(1) < 1);
        }
    }

    void everyForceHasItsHeight() {
        const std::array heights = {0.0, 0.1, 0.2, 0.6, 1.0, 2.0, 3.0, 4.0, 5.5, 7.0, 9.0, 11.5, 14.0};
        for (std::size_t halves = 0; halves <= 24; ++halves) {
            const Preset preset = atForce(static_cast<double>(halves) / 2);
            double squares = 0;
            for (int i = 0; i < 4000; ++i) squares += std::pow(heightAtShip(preset, 7.31 * i + 1e-3 * i * i), 2);
            const double wanted = (heights[halves / 2] + heights[(halves + 1) / 2]) / 2;
            VERIFY_NEAR(4 * std::sqrt(squares / 4000), wanted, 0.05 * wanted);
            for (const Wave& wave : preset.waves) {
                QVERIFY(wavelengthOf(wave) >= 1);
                VERIFY_NEAR(wave.omega * wave.omega, gravity * std::hypot(wave.kx, wave.kz), 1e-3);
            }
        }
    }

    void theSeaComesFromWhereTheDialSays() {
        Preset preset;
        turnDial(preset, {.force = 8, .direction = 90, .spread = 0});
        const Sea sea = seaOf(preset, {});
        // From starboard, so the water rises where its surface climbs toward +z.
        QVERIFY(sea.at({0, 0}).climb * sea.at({0, 0}).slope.y > 0);
        for (const Wave& wave : preset.waves) VERIFY_NEAR(directionOf(wave), 90, 0.01);
    }

    void foamGrowsWithTheWind() {
        QCOMPARE(meanFoamCover(atForce(2)), 0);
        for (int force = 3; force <= 12; ++force)
            QVERIFY(meanFoamCover(atForce(force)) > meanFoamCover(atForce(force - 1)));
    }

    void theDialMorphsWithoutAPop() {
        constexpr double late = 5000;
        Preset preset = atForce(7);
        const double before = heightAtShip(preset, late);
        setParameter(preset, *std::ranges::find(presetParameters(), "force", &Declaration::key), 7.02, late);
        VERIFY_NEAR(heightAtShip(preset, late), before, 0.02);
    }

    void noMasterControlMovesTheWaterUnderTheShip() {
        constexpr double late = 86400;
        const std::array<std::size_t, 5> all = {0, 1, 2, 3, 4};
        for (const auto figure : {&SeaState::wavelength, &SeaState::speed, &SeaState::direction}) {
            Preset preset;
            reshape(preset, all, figure, 40, true);
            foldRates({}, preset, late);
            VERIFY_NEAR(stateOf(preset.waves, all).*figure, 40, 1e-6);
            VERIFY_NEAR(heightAtShip(preset, late), heightAtShip({}, late), 1e-6);
        }
    }

    void theMasterHeightKeepsTheFoamCover() {
        Preset preset;
        reshape(preset, std::array<std::size_t, 5>{0, 1, 2, 3, 4}, &SeaState::height, 3, true);
        VERIFY_NEAR(significantHeight(preset.waves), 3, 1e-9);
        VERIFY_NEAR(meanFoamCover(preset), meanFoamCover({}), 1e-9);
    }
};

QTEST_GUILESS_MAIN(BeaufortTest)
#include "spectrum_test.moc"
