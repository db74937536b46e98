#include "scene/sim/camera_placement.h"
#include "scene/play/playback.h"
#include "scene/preset/camera_views.h"
#include "scene/sim/sampling.h"
#include "tests/support/support.h"

using namespace storm;
using namespace storm::test;

class CameraPlacementTest : public QObject {
    Q_OBJECT

private slots:

    void anyEyeAndDirectionCanBeStored() {
        std::mt19937 random(28);
        const auto within = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        for (int i = 0; i < 300; ++i) {
            const glm::dvec3 eye = {within(60, 500) * (i % 2 == 0 ? 1 : -1), within(3, 300), within(-500, 500)};
            const glm::dvec3 direction =
                normalize(glm::dvec3(within(-1, 1), within(-0.7, 0.7), within(0.1, 1) * (i % 3 == 0 ? 1 : -1)));
            const Viewpoint view = viewpointOf(withSight({}, {eye, direction}, galleon()), {}, galleon(), {});
            VERIFY_NEAR(distance(view.eye, eye), 0, 1e-3);
            VERIFY_NEAR(distance(view.forward, direction), 0, 1e-5);
        }
    }

    void backingAwayFromBelowTheTargetKeepsTheHeight() {
        CameraRig rig(withEye({}, {0, 4, 50}, galleon()));
        for (int i = 0; i < 20; ++i) rig.zoom(1.1);
        VERIFY_NEAR(restingSight(rig.camera(), galleon()).origin.y, 4, 1e-3);
        QVERIFY(rig.camera().distance > 300);
    }

    /// The grid and the shutter change no viewpoint, so they are not among these.
    void aNumberIsCalledUnusedExactlyWhereItChangesNothing() {
        for (const CameraView view :
             {CameraView::Orbit, CameraView::Deck, CameraView::Low, CameraView::Bow, CameraView::Map}) {
            const Camera camera = inView({.aperture = 0.1}, view);
            const auto seenBy = [](const Camera& each) {
                const Viewpoint seen =
                    frameForSample(Simulation({.camera = each}, {7}).frame(), {.onLens = {0.3, 0.2}}, 30).view;
                return std::tuple(seen.eye, seen.forward, seen.up, seen.tanHalfFov, seen.shift);
            };
            for (const auto number : {&Camera::azimuth, &Camera::elevation, &Camera::distance, &Camera::fov,
                                      &Camera::orbitSpeed, &Camera::panX, &Camera::panY, &Camera::panZ,
                                      &Camera::aperture, &Camera::focus, &Camera::sway, &Camera::level}) {
                Camera changed = camera;
                changed.*number += 0.9;
                QVERIFY2(whyUnused(number, camera).empty() == (seenBy(changed) != seenBy(camera)),
                         parameterOf(number).path().c_str());
            }
        }
    }

    void aPausedDragIsRoughUntilItEnds() {
        const Preset after = with({"waves.0.amplitude=3"});
        Playback playback({});
        playback.setPaused(true);
        playback.seek(20);
        playback.setPreset(after, true);
        const double exact = Simulation(after, {20}).frame().ship.heave;
        VERIFY_NEAR(playback.advance(0).ship.heave, exact, 0.05);
        QVERIFY(playback.finishDraft());
        QCOMPARE(playback.advance(0).ship.heave, exact);
    }
};

QTEST_GUILESS_MAIN(CameraPlacementTest)
#include "camera_placement_test.moc"
