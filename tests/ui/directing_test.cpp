#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>

#include "scene/assets/ship/ship_plan.h"
#include "scene/base/bearing.h"
#include "scene/edit/keying.h"
#include "scene/preset/dial/dial.h"
#include "scene/sim/camera_placement.h"
#include "tests/support/editor.h"
#include "ui/panels/gallery.h"
#include "ui/play/player_window.h"
#include "ui/timeline/key_rows.h"
#include "ui/timeline/timeline.h"
#include "ui/waves/term_selection.h"
#include "ui/waves/wave_table.h"

using namespace storm;
using namespace storm::test;

class DirectingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void aBriefIsMadeByMouseAndKeysAndComesBackOnTime() {
        const Folder folder;
        Editor editor(loadPreset("dawn"));
        editor.goTo("0");
        QTest::mouseClick(editor.findChild<QAbstractButton*>("key beaufort.force"), Qt::LeftButton);
        drag(&editor.viewport(), {200, 100}, {0, -10});
        editor.press(Qt::Key_I);

        editor.goTo("0:30");
        editor.type("beaufort.force", "11");
        drag(&editor.viewport(), {200, 100}, {30, 110});
        editor.press(Qt::Key_I);
        editor.press(Qt::Key_BracketRight);

        editor.goTo("22");
        editor.press(Qt::Key_L, Qt::ShiftModifier);
        editor.awaitFrame();
        QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, {editor.viewport().width() / 2, 3});
        editor.goTo("25");
        editor.press(Qt::Key_K, Qt::ShiftModifier);
        answering({folder.filePath("brief")}, [&] { editor.press(Qt::Key_S, Qt::ControlModifier); });

        const Preset brief = loadPreset(folder.filePath("brief.json")).preset;
        QCOMPARE(brief.animation->length, 30);
        const Simulation opening(brief);
        const Simulation strike(brief, {22});
        const Simulation end(brief, {30});
        VERIFY_NEAR(significantHeight(opening.frame().preset->waves),
                    significantHeight(loadPreset("dawn").preset.waves), 0.01);
        VERIFY_NEAR(significantHeight(end.frame().preset->waves), 11.5, 0.1);
        QVERIFY(opening.frame().view.eye.y < 4 && end.frame().view.eye.y > plan::truck);
        QCOMPARE(strike.frame().flash.level, 1);
        VERIFY_NEAR(strike.frame().view.project(strike.frame().flash.foot).x, 0, 0.1);
        QVERIFY(brief.animation->cues[0].bearing &&
                Simulation(brief, {25}).frame().wildlife.serpent->clearances[0] > 8);
    }

    /// "A first shot in five minutes" of docs/directing.md, step by step.
    void theTutorialMakesItsShot() {
        const Folder folder;
        Editor editor(loadPreset("gale"));
        editor.resize(1300, 700);
        editor.transport().setPaused(false);
        Viewport& scene = editor.viewport();
        const auto clickAt = [&](glm::dvec3 place) {
            editor.picture();
            const glm::ivec2 offset = editor.transport().frame().view.project(place) * (scene.height() / 2.0);
            QVERIFY(scene.rect().contains(scene.rect().center() + QPoint(offset.x, -offset.y)));
            QTest::mouseClick(&scene, Qt::LeftButton, {}, scene.rect().center() + QPoint(offset.x, -offset.y));
        };
        // Metres beyond the ship and to the right of it, on the water, as the screen shows them.
        const auto onSea = [&](double beyond, double right) {
            editor.picture();
            const Frame& frame = editor.transport().frame();
            return frame.sea.surfaceAt(beyond * cross(glm::dvec3(0, 1, 0), frame.view.right) +
                                       right * frame.view.right);
        };

        auto* gallery = editor.findChild<Gallery*>();
        AWAIT(!gallery->findItems("Glassy Dawn", Qt::MatchExactly).isEmpty());
        QListWidgetItem* card = gallery->findItems("Glassy Dawn", Qt::MatchExactly).first();
        gallery->scrollToItem(card);
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, gallery->visualItemRect(card).center());
        AWAIT_EQUAL(editor.document().title(), "Glassy Dawn");
        editor.press(Qt::Key_Space);
        QVERIFY(editor.transport().isPaused());

        editor.goTo("0");
        QTest::mouseClick(editor.findChild<QAbstractButton*>("key beaufort.force"), Qt::LeftButton);
        editor.press(Qt::Key_3);
        editor.press(Qt::Key_I);

        editor.goTo("20");
        Control* force = editor.control("beaufort.force");
        drag(force, {5, 5}, {qRound(force->width() * 10.0 / 12), 0});
        QCOMPARE(std::get<double>(force->value()), 11);

        editor.goTo("30");
        editor.type("camera.height", "35");
        VERIFY_CONTAINS(overlayText(editor), "now uses the Orbit view");
        editor.press(Qt::Key_BracketRight);

        editor.goTo("22");
        editor.press(Qt::Key_L, Qt::ShiftModifier);
        clickAt(onSea(60, 25));
        editor.goTo("25");
        editor.press(Qt::Key_K, Qt::ShiftModifier);
        clickAt(onSea(0, 22));

        auto* rows = editor.findChild<KeyRows*>();
        auto* tracks = editor.findChild<TrackTree*>();
        const QTreeWidgetItem* camera = tracks->findItems("Camera", Qt::MatchExactly).first();
        tracks->scrollToItem(camera);
        QTest::mouseClick(
            rows, Qt::LeftButton, {},
            {qRound(editor.findChild<Timeline*>()->toX(30)), tracks->visualItemRect(camera).center().y()});
        editor.type("key.slowArrival", "0.5");
        editor.type("key.length", "40");
        answering({folder.filePath("shot")}, [&] { editor.press(Qt::Key_S, Qt::ControlModifier); });
        const Preset shot = loadPreset(folder.filePath("shot.json")).preset;
        QCOMPARE(shot.animation->length, 40);
        QCOMPARE(shot.description, "");
        const auto eyeAt = [&](double time) { return Simulation(shot, {time}).frame().view.eye.y; };
        QVERIFY(eyeAt(0) < 3 && eyeAt(15) > 10 && eyeAt(15) < plan::truck && eyeAt(40) > plan::truck);
        QVERIFY(restingSight(presetAt(shot, {35}).camera, galleon()).origin.y > 34.5);
        VERIFY_NEAR(significantHeight(presetAt(shot, {30}).waves), 11.5, 0.1);
        const auto isInView = [](const Frame& frame, glm::dvec3 place) {
            const glm::dvec2 seen = abs(frame.view.project(place));
            return dot(place - frame.view.eye, frame.view.forward) > 0 && seen.x < 16.0 / 9 && seen.y < 1;
        };
        const Simulation strike(shot, {29.333});
        QVERIFY(strike.frame().flash.level == 1 && isInView(strike.frame(), strike.frame().flash.foot));
        const Simulation rise(shot, {33.333});
        const Serpent& serpent = *rise.frame().wildlife.serpent;
        QVERIFY(serpent.clearances[0] > 8 && isInView(rise.frame(), serpent.segments[0]));
    }

    void aClickFromATroughPlacesACueInFront() {
        Editor editor({with({"camera.view=low", "camera.orbitSpeed=0"}, atForce(11))});
        double time = 0;
        while (Simulation(editor.preset(), {time}).frame().view.eye.y > -1) ++time;
        editor.transport().stopAt(time);
        editor.press(Qt::Key_K, Qt::ShiftModifier);
        editor.awaitFrame();
        QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {},
                          {editor.viewport().width() / 2, editor.viewport().height() - 5});
        const Cue& cue = editor.preset().animation->cues[0];
        const glm::dvec2 place = towardBearing(*cue.bearing) * *cue.distance;
        const Viewpoint& view = editor.transport().frame().view;
        QVERIFY(dot(glm::dvec3(place.x, view.eye.y, place.y) - view.eye, view.forward) > 0);
    }

    void newLightningIsInThePictureOfACameraThatLooksDown() {
        for (const char* elevation : {"camera.elevation=0", "camera.elevation=25", "camera.elevation=45"}) {
            Editor editor({with({elevation, "camera.distance=70"})});
            editor.press(Qt::Key_L, Qt::ShiftModifier);
            const Simulation strike(editor.preset());
            const glm::dvec2 seen = abs(strike.frame().view.project(strike.frame().flash.foot));
            QVERIFY2(strike.frame().flash.level > 0.9 && seen.x < 1.5 && seen.y < 0.9, elevation);
        }
    }

    void aCueIsPlacedByTheViewOnScreenAndFollowsUndo() {
        Editor editor({with({"lightning.perMinute=0"})});
        editor.transport().steer([](CameraRig& rig) { rig.orbit(180, 0); });
        editor.press(Qt::Key_L, Qt::ShiftModifier);
        editor.awaitFrame();
        const Frame& frame = editor.transport().frame();
        QVERIFY(dot(normalize(frame.flash.foot - frame.view.eye), frame.view.forward) > 0.9);

        VERIFY_CONTAINS(overlayText(editor), "Click the scene");
        VERIFY_CONTAINS(overlayText(editor), "until its thunder is over");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!overlayText(editor).contains("Click the scene"));
        editor.press(Qt::Key_Space);
        QTest::mouseClick(&editor.viewport(), Qt::LeftButton);
        QVERIFY(editor.transport().playback().hasShot());
    }

    void theWavesTableShowsAKeyedSeaAndEditsIt() {
        Editor editor({animated(
            R"({"tracks": {"beaufort.force": [{"time": 0, "value": 3}, {"time": 20, "value": 11}]}})", atForce(9))});
        auto* table = editor.findChild<WaveTable*>();
        const auto onScreen = [&] { return editor.transport().frame().preset->waves[6].amplitude; };
        for (const char* time : {"20", "12"}) {
            editor.goTo(time);
            editor.awaitFrame();
            AWAIT_EQUAL(table->cellOf(6, 1).data().toString(), QString::number(2 * onScreen(), 'f', 2) + " m");
        }
        editor.clickTerm(6);
        editor.type("term.height", "5");
        editor.awaitFrame();
        QCOMPARE(onScreen(), 2.5);
        editor.click("Hand back to the dial");
        QCOMPARE(firstDifference(editor.preset(), editor.document().saved().preset), "");
    }

    void anEditPastALimitIsRefusedAsItIsMade() {
        Editor editor({wildestSea()});
        for (int second = 0; second < 100 && !editor.noticeBar().isVisible(); ++second) {
            editor.transport().stopAt(second);
            editor.findChild<QAbstractButton*>("key waves")->click();
        }
        VERIFY_CONTAINS(editor.noticeBar().message(), "1 MiB");
        QVERIFY(encodePreset(editor.preset()).size() > maxPresetBytes * 9 / 10);
    }

    void aDragKeepsToItsKeyOfTermsWhileTimeGoesOn() {
        Preset preset = loadPreset("gale").preset;
        keyPreset(preset, Preset(), 20);
        Document document({preset});
        double now = 8;
        document.setTimeSource([&] { return now; });
        TermSelection selection(document, nullptr);
        const std::size_t count = presetAt(preset, {8}).waves.size();
        QVERIFY(count != presetAt(preset, {20}).waves.size());
        for (const double time : {8.0, 20.0}) {
            now = time;
            emit document.playheadMoved();
            selection.continueEdit("Flatten", [&](Preset& edited) {
                QCOMPARE(edited.waves.size(), count);
                QCOMPARE(selection.preset().waves.size(), count);
                edited.waves[0].amplitude = time / 100;
            });
        }
        QCOMPARE(document.preset().animation->find("waves")->keys[1].time, 8);
    }

    void aPresetThatIsDroppedOnTheTimelineIsKeyedThere() {
        Editor editor(loadPreset("dawn"));
        auto* timeline = editor.findChild<Timeline*>();
        QMimeData card;
        card.setData(Gallery::mimeType, "hurricane");
        drop(*timeline, {timeline->toX(20), 5}, card);
        QCOMPARE(keyTimes(editor, "sky.cloudCover"), (std::vector<double>{0, 20}));
        QCOMPARE(std::get<double>(editor.control("beaufort.force")->value()), 12);
    }

    void aCueKeyMeansTheSameInTheWindowAndInFullscreen() {
        for (const bool isFullScreen : {false, true}) {
            Editor editor;
            if (isFullScreen) editor.press(Qt::Key_F11);
            AWAIT_EQUAL(editor.isFullScreen(), isFullScreen);
            editor.press(Qt::Key_J);
            QCOMPARE(editor.transport().playback().presetWithLiveCues().animation->cues.size(), 1U);
            QVERIFY(!editor.document().isModified() && !editor.transport().isPaused());
            editor.press(Qt::Key_J, Qt::ShiftModifier);
            QCOMPARE(editor.preset().animation->cues.size(), 1U);
            editor.undo();
            QVERIFY(!editor.document().isModified());
        }
    }

    void anAnimationPlaysThroughBeforeThePlaylistMovesOn() {
        const Folder folder;
        Playlist playlist({folder.write("a.json", R"({"animation": {"length": 2}})"), "dawn"}, loadPreset,
                          [](const std::string&) {});
        PlayerWindow player(playlist, *playlist.step(1), 0.2, 0);
        player.resize(160, 90);
        player.show();
        double reached = 0;
        connect(&player.transport(), &Transport::advanced,
                [&] { reached = std::max(reached, player.transport().time()); });
        AWAIT_EQUAL(player.document().title(), "Glassy Dawn");
        QVERIFY(reached > 1.7);
    }

    void muteIsRemembered() {
        {
            Editor editor;
            editor.press(Qt::Key_M);
        }
        Editor again;
        QVERIFY(std::ranges::any_of(
            again.actions(), [](const QAction* action) { return action->text() == "M&ute" && action->isChecked(); }));
    }
};

int main(int argc, char** argv) { return runWithDisplay(DirectingTest(), argc, argv); }
#include "directing_test.moc"
