#include <QLabel>

#include "scene/sim/camera_placement.h"
#include "tests/support/editor.h"
#include "ui/camera/camera_guides.h"
#include "ui/export/export_panel.h"
#include "ui/view/viewport.h"
#include "ui/widgets/control.h"

using namespace storm;
using namespace storm::test;

namespace {

glm::dvec3 eyeOnScreen(Editor& editor) {
    editor.picture();
    return editor.transport().frame().view.eye;
}

QString words(const Editor& editor) { return editor.findChild<QLabel*>("cameraWords")->text(); }

}  // namespace

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void theShipIsFramedFromFourMetresWithALongLens() {
        Editor editor({with({"waves=[]"})});
        editor.transport().stopAt(25);
        const double bearing = editor.transport().rig().camera().azimuth;
        editor.type("camera.height", "4");
        editor.type("camera.focalLength", "135");
        editor.click("Frame the Ship");
        const Simulation saved(editor.preset(), {25});
        const Viewpoint& view = saved.frame().view;
        VERIFY_NEAR(view.eye.y, 4, 1e-3);
        VERIFY_NEAR(view.tanHalfFov, 12.0 / 135, 1e-6);
        VERIFY_NEAR(saved.frame().camera.azimuth, bearing, 1e-6);
        QVERIFY(view.project({0, 0, 0}).y > -1 && view.project({0, 0, 0}).y < -0.4 && view.project({0, 24, 0}).y < 1);
        for (int i = 0; i < 3; ++i) editor.undo();
        QVERIFY(!editor.document().isModified());
    }

    void aTypedPositionIsWhereTheCameraStandsInAnyOutsideView() {
        for (const char* setting :
             {"camera.view=orbit", "camera.view=low",
              R"(animation.tracks.camera.distance=[{"time":0,"value":40},{"time":9,"value":90}])"}) {
            Editor editor({with({"waves=[]", setting})});
            editor.transport().stopAt(5);
            drag(&editor.viewport(), {200, 150}, {40, 0});
            editor.type("camera.height", "12");
            editor.type("camera.forward", "-60");
            editor.type("camera.starboard", "25");
            VERIFY_NEAR(distance(eyeOnScreen(editor), {-60, 12, 25}), 0, 1e-3);
            VERIFY_NEAR(distance(Simulation(editor.preset(), {5}).frame().view.eye, {-60, 12, 25}), 0, 1e-3);
        }
    }

    void itFliesWithTheRightButtonAndIsKeptOnRequest() {
        Editor editor({with({"waves=[]", "camera.distance=150"})});
        Viewport& scene = editor.viewport();
        const glm::dvec3 start = eyeOnScreen(editor);
        const glm::dvec3 right = editor.transport().frame().view.right;
        QCOMPARE(words(editor), "Exports take this view.");
        editor.press(Qt::Key_E);
        drag(&scene, {200, 150}, {50, 0}, {}, Qt::RightButton);
        VERIFY_NEAR(distance(eyeOnScreen(editor), start), 0, 1e-3);
        QVERIFY(dot(editor.transport().frame().view.forward, right) > 0.1);

        QTest::mousePress(&scene, Qt::RightButton, {}, {200, 150});
        QTest::keyPress(&scene, Qt::Key_E);
        AWAIT(editor.transport().frame().view.eye.y > start.y + 3);
        QTest::keyRelease(&scene, Qt::Key_E);
        QTest::keyPress(&scene, Qt::Key_W);
        AWAIT(dot(editor.transport().frame().view.eye - start, editor.transport().frame().view.forward) > 5);
        QTest::mouseRelease(&scene, Qt::RightButton, {}, {200, 150});
        const glm::dvec3 flown = eyeOnScreen(editor);
        QVERIFY(!editor.document().isModified());
        VERIFY_CONTAINS(words(editor), "Moved");
        VERIFY_NEAR(std::get<double>(editor.control("camera.height")->value()), flown.y, 0.01);

        editor.click("Keep This View");
        QCOMPARE(words(editor), "Exports take this view.");
        VERIFY_NEAR(distance(Simulation(editor.preset(), {40}).frame().view.eye, flown), 0, 1e-3);
        editor.undo();
        VERIFY_NEAR(distance(eyeOnScreen(editor), start), 0, 1e-3);
    }

    void undoFirstTakesBackAMoveOfAKeyedCamera() {
        Editor editor;
        editor.press(Qt::Key_I);
        drag(&editor.viewport(), {200, 150}, {40, 10});
        editor.undo();
        QVERIFY(!editor.transport().rig().isLookingAround() && editor.document().isModified());
        editor.undo();
        QVERIFY(!editor.document().isModified());
    }

    void aLookAtTheMapKeepsTheFraming() {
        Editor editor({with({"camera.fov=10", "camera.distance=200", "camera.orbitSpeed=0"})});
        drag(&editor.viewport(), {200, 150}, {40, 10});
        const Camera framed = editor.transport().rig().camera();
        editor.press(Qt::Key_5);
        editor.press(Qt::Key_1);
        QVERIFY(editor.transport().rig().camera() == framed);
        const QList<QAbstractButton*> views = editor.control("camera.view")->findChildren<QAbstractButton*>();
        for (const int view : {4, 0}) QTest::mouseClick(views[view], Qt::LeftButton);
        QVERIFY(editor.preset().camera == framed);
    }

    void noViewIsATrap() {
        Editor editor({with({"waves=[]"})});
        for (const int way : {-1, 1}) {
            editor.press(Qt::Key_3);
            drag(&editor.viewport(), {200, 150}, {0, 60 * way});
            QVERIFY(eyeOnScreen(editor).y > 10);
            editor.press(Qt::Key_5);
            drag(&editor.viewport(), {200, 150}, {0, 90 * way});
            QVERIFY(editor.transport().rig().camera().view == CameraView::Orbit &&
                    editor.transport().rig().camera().elevation < 80);
        }
        editor.press(Qt::Key_2);
        QTest::mousePress(&editor.viewport(), Qt::RightButton);
        QTest::keyPress(&editor.viewport(), Qt::Key_E);
        AWAIT_EQUAL(editor.transport().rig().camera().view, CameraView::Orbit);
        QTest::mouseRelease(&editor.viewport(), Qt::RightButton);
    }

    void aControlThatDoesNothingIsDisabledAndSaysWhy() {
        Editor editor({}, Quality::Film);
        const auto why = [&](const char* path) {
            const Control* control = editor.control(path);
            return control->isEnabled() ? QString() : control->accessibleDescription();
        };
        QCOMPARE(why("camera.level"), "only on deck");
        QCOMPARE(why("camera.height"), "");
        QCOMPARE(why("camera.aperture"), "only at film quality");
        QTest::mouseClick(editor.control("camera.film"), Qt::LeftButton);
        QCOMPARE(why("camera.aperture"), "");
        QTest::mouseClick(editor.control("camera.film"), Qt::LeftButton);
        editor.click("Crossbow");
        QCOMPARE(editor.preset().camera.view, CameraView::Bow);
        QCOMPARE(why("camera.height"), "not on deck");
        editor.transport().stopAt(7);
        editor.awaitFrame();
        QVERIFY(std::abs(editor.transport().frame().view.right.y) > 0.002);
        editor.type("camera.level", "1");
        editor.picture();
        VERIFY_NEAR(editor.transport().frame().view.right.y, 0, 1e-9);
    }

    void aKeyIsDraggedFromOutsideAndExportsTakeTheShot() {
        const Preset shot =
            animated(R"({"tracks": {"camera.azimuth": [{"time": 0, "value": 60}, {"time": 10, "value": 120}],
            "camera.distance": [{"time": 4, "value": 52}]}})",
                     with({"waves=[]", "camera.orbitSpeed=0", "camera.elevation=10"}));
        Editor editor({shot});
        editor.resize(1100, 700);
        editor.press(Qt::Key_0);
        editor.picture();
        VERIFY_CONTAINS(words(editor), "not this view");
        auto* guides = editor.findChild<CameraGuides*>();
        const auto eyeAt = [&](double time) { return Simulation(editor.preset(), {time}).frame().view.eye; };
        const glm::dvec3 first = eyeAt(0);
        const glm::dvec3 middle = eyeAt(4);
        const glm::dvec3 last = eyeAt(10);
        const QPoint handle = guides->toScreen(last)->toPoint();
        QVERIFY(guides->isVisible() && editor.viewport().rect().contains(handle));

        const glm::dvec3 goal = last + glm::dvec3(-12, 0, 9);
        drag(&editor.viewport(), handle, guides->toScreen(goal)->toPoint() - handle);
        VERIFY_NEAR(distance(eyeAt(10), goal), 0, 1);
        drag(&editor.viewport(), guides->toScreen(eyeAt(10))->toPoint(), {0, -40}, Qt::ShiftModifier);
        const QPointF raised = *guides->toScreen(eyeAt(10)) - *guides->toScreen(goal);
        VERIFY_NEAR(raised.y(), -40, 6);
        VERIFY_NEAR(eyeAt(10).x, goal.x, 1);
        VERIFY_NEAR(distance(eyeAt(0), first) + distance(eyeAt(4), middle), 0, 1e-6);

        drag(&editor.viewport(), {20, 100}, {60, 20});
        QCOMPARE(editor.document().history().count(), 2);
        QVERIFY(!editor.findChild<ExportPanel*>()->job().request.still.view);
        editor.undo();
        editor.undo();
        QCOMPARE(firstDifference(editor.preset(), shot), "");
        editor.exportFor("still");
        VERIFY_NEAR(distance(eyeOnScreen(editor), last), 0, 1e-6);
    }

    void aReferenceLiesOverTheSceneAndIsNoPartOfThePreset() {
        const Folder folder;
        QImage red(300, 300, QImage::Format_RGB32);
        red.fill(Qt::red);
        red.save(folder.filePath("red.jpg"), "PNG");
        Editor editor;
        editor.control("reference.opacity");
        const auto choose = [&] { editor.click("Reference Picture"); };
        VERIFY_CONTAINS(answering({folder.write("text.png", "text"), "OK"}, choose), "text.png cannot be shown");
        answering({folder.filePath("red.jpg")}, choose);
        editor.type("reference.opacity", "1");
        const QImage scene = editor.picture();
        const QRect area = editor.viewport().pictureRect();
        QCOMPARE(area.width(), area.height());
        const auto onScreen = [&] { return editor.viewport().grab().toImage().pixelColor(area.center()); };
        QCOMPARE(onScreen(), QColor(Qt::red));
        editor.type("reference.opacity", "0,5");
        VERIFY_NEAR(onScreen().red(), (255 + scene.pixelColor(area.center()).red()) / 2, 2);
        QVERIFY(!editor.document().isModified());
        editor.click("Remove the reference");
        QCOMPARE(editor.viewport().pictureRect(), editor.viewport().rect());
    }
};

int main(int argc, char** argv) { return runWithDisplay(CameraTest(), argc, argv); }
#include "camera_test.moc"
