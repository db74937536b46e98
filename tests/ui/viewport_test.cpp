#include <QDialog>
#include <QDockWidget>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProcess>
#include <QScreen>
#include <QSettings>
#include <QSignalSpy>

#include "scene/platform/desktop.h"
#include "tests/support/editor.h"
#include "ui/play/player_window.h"
#include "ui/timeline/timeline.h"
#include "ui/view/overlay.h"

using namespace storm;
using namespace storm::test;

class ViewportTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void fullscreenComesAndGoesTwentyTimes() {
        Editor editor;
        editor.findChild<QDockWidget*>("Ship")->close();
        const QImage before = editor.picture();
        const QOpenGLContext* context = editor.viewport().context();
        for (int i = 0; i < 20; ++i) {
            editor.press(Qt::Key_F11);
            AWAIT_EQUAL(editor.viewport().size(), editor.screen()->size());
            editor.press(Qt::Key_Escape);
            AWAIT_EQUAL(editor.viewport().size(), before.size());
        }
        QVERIFY(editor.menuBar()->isVisible() && editor.findChild<QDockWidget*>("Ship")->isHidden());
        QCOMPARE(editor.viewport().context(), context);
        QCOMPARE(difference(editor.picture(), before), 0);
    }

    void aClickOnASharkHitsItAndADragNeverShoots() {
        Editor editor(
            {with({"camera.elevation=60", "camera.distance=90", "creatures.sharks=1", "creatures.serpent=false"})});
        Viewport& viewport = editor.viewport();
        const Frame& frame = editor.transport().playback().frame();
        editor.transport().stopAt(frame.wildlife.sharks[0].leapPeakAt + 2.5);
        const double azimuth = editor.transport().rig().camera().azimuth;
        drag(&viewport, {100, 100}, {60, 0});
        QVERIFY(!editor.transport().playback().hasShot() && editor.transport().rig().camera().azimuth > azimuth + 5);
        editor.picture();

        editor.press(Qt::Key_Space);
        const glm::ivec2 offset = frame.view.project(frame.wildlife.sharks[0].position) * (viewport.height() / 2.0);
        QTest::mouseClick(&viewport, Qt::LeftButton, {}, viewport.rect().center() + QPoint(offset.x, -offset.y));
        AWAIT_EQUAL(frame.projectiles.hits, 1);
        QVERIFY(!overlayText(editor).contains("1 hit"));
        editor.press(Qt::Key_F11);
        AWAIT(overlayText(editor).contains("1 hit"));
        editor.press(Qt::Key_X);
        AWAIT(!overlayText(editor).contains("hit"));
        AWAIT_EQUAL(viewport.cursor().shape(), Qt::BlankCursor);
    }

    void lookingAroundChangesNothingUntilTheViewIsKept() {
        Editor editor;
        QImage last = editor.picture();
        const auto moves = [&] { return difference(std::exchange(last, editor.picture()), editor.picture()) > 1; };
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Minus, Qt::Key_2, Qt::Key_3, Qt::Key_1}) {
            editor.press(key);
            QVERIFY2(moves(), qPrintable(QKeySequence(key).toString()));
        }
        drag(&editor.viewport(), {100, 100}, {40, 0}, {}, Qt::MiddleButton);
        QVERIFY(moves() && !editor.document().isModified());
        editor.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(!moves() && editor.preset().camera.panX != 0);
    }

    void leftTurnsTheHeadLeftOnDeck() {
        Editor editor;
        editor.press(Qt::Key_2);
        editor.picture();
        const Viewpoint before = editor.transport().playback().frame().view;
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up}) editor.press(key);
        editor.picture();
        const glm::dvec3 now = editor.transport().playback().frame().view.forward;
        QVERIFY(dot(now, before.right) < -0.02 && dot(now, before.up) > 0.02);
    }

    void keysGoByTheirPlaceInAnyLayout() {
        Editor editor;
        const Playback& playback = editor.transport().playback();
        const auto press = [&](quint32 place, const QString& printed) {
            QKeyEvent event(QEvent::KeyPress, printed.toUpper()[0].unicode(), {}, place - placeOfKey(0), 0, 0, printed);
            QApplication::sendEvent(editor.windowHandle(), &event);
        };
        press(11, "é");
        QCOMPARE(playback.rig().camera().view, CameraView::Deck);
        press(60, "ю");
        QCOMPARE(playback.time(), 1.0 / 60);
        press(38, "q");
        QVERIFY(playback.pointer()->x < 0);
        editor.control("name")->setFocus();
        press(11, "é");
        QCOMPARE(editor.preset().name, "é");
    }

    void timeIsSteppedScrubbedAndJumped() {
        Editor editor;
        const Playback& playback = editor.transport().playback();
        editor.picture();
        editor.press(Qt::Key_Period);
        QCOMPARE(playback.time(), 1.0 / 60);
        const std::vector<Event> events = upcomingEvents({}, {1.0 / 60}, 60);
        editor.press(Qt::Key_N);
        editor.press(Qt::Key_N);
        VERIFY_NEAR(playback.time(), events[1].peak, 1e-6);
        editor.press(Qt::Key_B);
        VERIFY_NEAR(playback.time(), events[0].peak, 1e-6);
        auto* timeline = editor.findChild<Timeline*>();
        drag(timeline, {10, 5}, {timeline->width() / 2 - 10, 0});
        VERIFY_NEAR(playback.time(), 30, 1);
        editor.type("time.speed", "0,25");
        QCOMPARE(playback.speed(), 0.25);
    }

    void holdingAKeyShowsTheSavedPresetOrASnapshot() {
        Editor editor;
        const QImage saved = editor.picture();
        editor.type("grade.exposure", "1");
        const QImage snapshot = editor.picture();
        editor.press(Qt::Key_T, Qt::ControlModifier);
        editor.type("grade.exposure", "2");
        const QImage edited = editor.picture();
        for (const auto& [key, wanted] : {std::pair(Qt::Key_C, saved), std::pair(Qt::Key_V, snapshot)}) {
            QTest::keyPress(editor.focusWidget(), key);
            QCOMPARE(difference(editor.picture(), wanted), 0);
            QTest::keyRelease(editor.focusWidget(), key);
            AWAIT_EQUAL(difference(editor.picture(), edited), 0);
        }
    }

    void nothingIsDrawnWhilePausedOrHidden() {
        Editor editor;
        editor.viewport().setOptions({.scale = 0.5});
        QCOMPARE(editor.picture().size(), editor.viewport().picture().request.size);
        QSignalSpy drawn(&editor.viewport(), &Viewport::drawn);
        QVERIFY(!drawn.wait(500));
        editor.press(Qt::Key_Space);
        QVERIFY(drawn.wait(patience));
        QVERIFY(editor.viewport().picture().request.size.width() < 0.6 * editor.viewport().width());
        editor.showMinimized();
        AWAIT(!drawn.wait(700));
        editor.showNormal();
        QVERIFY(drawn.wait(patience));
    }

    void aPausedSceneIsRefinedButAnEditShowsFirst() {
        Editor editor({}, Quality::Film);
        editor.picture();
        const Quality resting = editor.viewport().picture().request.rung.quality;
        QVERIFY(resting > editor.viewport().quality());
        QSignalSpy drawn(&editor.viewport(), &Viewport::drawn);
        editor.document().edit("Brighten", [](Preset& preset) { preset.grade.exposure = 1; });
        QVERIFY(drawn.wait(patience));
        QCOMPARE(editor.viewport().picture().request.rung.quality, editor.viewport().quality());
        editor.picture();
        QCOMPARE(editor.viewport().picture().request.rung.quality, resting);
    }

    void aFrameIsComposedOnlyOnce() {
        Editor editor;
        editor.picture();
        editor.press(Qt::Key_Space);
        QSignalSpy drawn(&editor.viewport(), &Viewport::drawn);
        QSignalSpy composed(&editor.viewport(), &Viewport::frameSwapped);
        AWAIT(drawn.size() >= 40);
        // A thumbnail that arrives meanwhile costs one more.
        QVERIFY(composed.size() <= drawn.size() + 12);
    }

    void theScreenShowsEachPixelOfTheSceneAndThePanels() {
        Editor editor;
        const QImage scene = editor.picture();
        const auto onScreen = [&](const QWidget& widget) {
            const QRect area(widget.mapTo(&editor, QPoint()), widget.size());
            return editor.screen()->grabWindow(editor.winId()).toImage().copy(area);
        };
        // The camera's bar lies over the top, and a hint over the bottom.
        const QRect middle(0, scene.height() / 3, scene.width(), scene.height() / 3);
        AWAIT_EQUAL(difference(onScreen(editor.viewport()).copy(middle), scene.copy(middle)), 0);
        QCOMPARE(difference(onScreen(*editor.menuBar()), editor.menuBar()->grab().toImage()), 0);
    }

    void wordsOverANarrowSceneAreWrapped() {
        QWidget scene;
        scene.resize(1200, 400);
        scene.show();
        Overlay overlay(scene, Qt::AlignBottom | Qt::AlignHCenter);
        overlay.say(QString("some words ").repeated(8));
        const QSize oneLine = overlay.size();
        scene.resize(oneLine.width() / 2, 400);
        AWAIT(overlay.height() > oneLine.height());
        QVERIFY(scene.rect().contains(overlay.geometry()));
        scene.resize(1200, 400);
        AWAIT_EQUAL(overlay.size(), oneLine);
    }

    void aRepaintWaitsForAPictureButNotForEver() {
        struct Window : QWidget {
            int paints = 0;
            void paintEvent(QPaintEvent* /*event*/) override { ++paints; }
        } window;
        window.show();
        AWAIT(window.paints > 0);
        bool isPictureComing = false;
        RepaintDelay delay([&] { return isPictureComing; });
        delay.watch(window);
        const auto repaintsAtOnce = [&] {
            window.paints = 0;
            window.update();
            QApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
            return window.paints > 0;
        };
        QVERIFY(repaintsAtOnce());
        isPictureComing = true;
        QVERIFY(!repaintsAtOnce());
        AWAIT(window.paints > 0);
        isPictureComing = false;
        QVERIFY(repaintsAtOnce());
    }

    void theSceneSurvivesALostContextAndAnySize() {
        Editor editor;
        const QImage before = editor.picture();
        editor.findChild<QDockWidget*>("Sea")->setFloating(true);
        editor.viewport().setFixedSize(1, 1);
        QCOMPARE(editor.picture().size(), QSize(1, 1));

        // Moving to another window destroys the context.
        QWidget elsewhere;
        QWidget* home = editor.viewport().parentWidget();
        QSignalSpy lost(editor.viewport().context(), &QOpenGLContext::aboutToBeDestroyed);
        editor.viewport().setParent(&elsewhere);
        editor.viewport().setParent(home);
        editor.viewport().setFixedSize(before.size());
        editor.viewport().show();
        QCOMPARE(difference(editor.picture(), before), 0);
        QCOMPARE(lost.size(), 1);
    }

    void aFrameThatFailsIsDrawnMoreCheaply() {
        Editor editor;
        editor.viewport().setFixedSize(400, 1);
        editor.picture();
        // Wider than any driver draws.
        editor.viewport().setOptions({.scale = 100});
        editor.press(Qt::Key_Space);
        AWAIT(editor.transport().time() > 0.3 && editor.viewport().picture().request.size.width() > 400);
        QVERIFY(editor.viewport().picture().request.size.width() < 40000 &&
                !overlayText(editor).contains("cannot be drawn"));
    }

    void theSelfTestIsInTheHelpMenu() {
        if (isWindows) QSKIP("this program must turn into ours, and Windows cannot replace a running one");
        Editor editor;
        editor.click("Self-Test");
        auto* dialog = editor.findChild<QDialog*>();
        AWAIT(dialog->findChild<QPlainTextEdit*>()->toPlainText().contains("gale-standard"));
        VERIFY_CONTAINS(dialog->findChild<QPlainTextEdit*>()->toPlainText(), editor.viewport().device().c_str());
        const QPointer process = dialog->findChild<QProcess*>();
        dialog->reject();
        QVERIFY(!process || process->state() == QProcess::NotRunning);
    }

    void benchPlaysTheEditorAndLeavesItsSettingsAlone() {
        const Outcome outcome = run(PROGRAM, {"bench", "classic", "--window", "--seconds=0.3", "--size=700x400"});
        const QJsonObject result = QJsonDocument::fromJson(outcome.out).object();
        QVERIFY2(result["fps"].toDouble() > 0 && result["edit_ms"].toDouble() > 0, outcome.out + outcome.err.toUtf8());
        QVERIFY(result["scale"].toDouble() > 0 && qualityNamed(result["quality"].toString().toStdString()));
        QVERIFY(QSettings().allKeys().isEmpty());
    }

    void aBrokenAnimationIsReportedOnceAndPlaysOn() {
        const Folder folder;
        const QString path = folder.write("a.json", R"({"animation": {"length": 0.5}})");
        int reports = 0;
        Playlist playlist({path, folder.write("b.json", "{")}, loadPreset, [&](const std::string&) { ++reports; });
        PlayerWindow player(playlist, *playlist.step(1), 300, 0);
        player.resize(160, 90);
        player.show();
        folder.write("a.json", "{");
        int laps = 0;
        connect(&player.transport(), &Transport::advanced, [&, last = 0.0]() mutable {
            laps += player.transport().time() < std::exchange(last, player.transport().time()) ? 1 : 0;
        });
        AWAIT(laps >= 3);
        QCOMPARE(reports, 1);
    }

    void helpAndCostsAreThereWhenAskedFor() {
        VERIFY_CONTAINS(overlayText(Editor()), "Drag to orbit");
        Editor editor;
        editor.picture();
        QCOMPARE(overlayText(editor), "");
        editor.press(Qt::Key_F3);
        editor.picture();
        VERIFY_CONTAINS(overlayText(editor), "clouds");
        editor.press(Qt::Key_F1);
        VERIFY_CONTAINS(editor.findChild<QDialog*>()->findChild<QLabel*>()->text(), "Shoot");
    }

    void thePlayerMovesOnSkipsWhatIsBrokenAndReloads() {
        const Folder folder;
        folder.write("a.json", R"({"seed": 1})");
        folder.write("b.json", "{");
        folder.write("c.json", R"({"seed": 3})");
        QString reported;
        Playlist playlist({folder.path()}, loadPreset,
                          [&](const std::string& message) { reported += message.c_str(); });
        PlayerWindow player(playlist, *playlist.step(1), 3600);
        player.resize(200, 120);
        player.show();
        QVERIFY(QTest::qWaitForWindowActive(&player, patience));
        const Preset& preset = player.document().preset();

        QTest::keyClick(&player.viewport(), Qt::Key_PageDown);
        QCOMPARE(preset.seed, 3U);
        VERIFY_CONTAINS(reported, "b.json: line 1");
        AWAIT(player.transport().playback().frame().outgoing != nullptr);
        folder.write("c.json", R"({"seed": 4})");
        AWAIT_EQUAL(preset.seed, 4U);
        QTest::keyClick(&player.viewport(), Qt::Key_PageUp);
        QCOMPARE(preset.seed, 1U);
        QTest::keyClick(&player.viewport(), Qt::Key_F1);
        VERIFY_CONTAINS(player.findChild<QDialog*>()->findChild<QLabel*>()->text(), "Page Down");

        PlayerWindow timed(playlist, playlist.load(playlist.entry(playlist.current()).preset), 1);
        AWAIT_EQUAL(timed.document().preset().seed, 4U);
    }
};

int main(int argc, char** argv) {
    // The editor starts its own program for the self-test, which here is this one.
    if (argc > 1 && argv[1] == QString("selftest")) return becomeProgram(argv);
    return runWithDisplay(ViewportTest(), argc, argv);
}
#include "viewport_test.moc"
