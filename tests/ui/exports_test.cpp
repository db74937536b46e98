#include <QClipboard>
#include <QToolButton>

#include "scene/sim/sea_stats.h"
#include "tests/support/editor.h"
#include "ui/widgets/number_field.h"

using namespace storm;
using namespace storm::test;

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void anExportedStillBringsItsFrameBack() {
        const Folder folder;
        Editor editor({}, Quality::Film);
        const std::vector<Event> sights = upcomingEvents({}, {30}, 30);
        editor.transport().stopAt(std::ranges::find(sights, Event::Kind::Strike, &Event::kind)->peak + 0.05);
        drag(&editor.viewport(), {100, 100}, {80, 10});
        editor.transport().setPointer(glm::dvec2(0, -0.5));
        const QImage onScreen = editor.picture();
        QVERIFY(editor.transport().frame().flash.level > 0.5);
        QApplication::clipboard()->clear();
        editor.click("Copy Picture");
        AWAIT(!QApplication::clipboard()->image().isNull());
        // The window draws it in bands, whose edges round differently.
        VERIFY_NEAR(difference(QApplication::clipboard()->image(), onScreen), 0, 0.05);

        editor.exportFor("still");
        editor.type("export.width", "300");
        editor.type("export.height", "100");
        VERIFY_NEAR(editor.viewport().pictureRect().width(), 3 * editor.viewport().pictureRect().height(), 3);
        answering({folder.filePath("a.png")}, [&] { editor.click("Export…"); });
        AWAIT_EQUAL(QImage(folder.filePath("a.png")).size(), QSize(300, 100));

        Editor opened(loadPreset(folder.filePath("a.png")), Quality::Film);
        VERIFY_NEAR(difference(opened.picture(), onScreen), 0, 0.01);
        QCOMPARE(firstDifference(opened.preset(), {}), "");

        // Commands see it through its view too, and a setting of the camera moves that.
        const auto again = [&](const QStringList& options) {
            stormahead(QStringList{"render", "a.png", "--size", "300x100", "-o", "b.png"} + options, folder.path());
            return difference(QImage(folder.filePath("b.png")), QImage(folder.filePath("a.png")));
        };
        QCOMPARE(again({}), 0);
        QVERIFY(again({"--set", "camera.distance=200"}) > 2);
    }

    void aKeyedCameraIsExportedAsKeyed() {
        Editor editor(loadPreset("voyage"));
        editor.transport().steer([](CameraRig& rig) { rig.zoom(0.9); });
        auto* panel = editor.findChild<ExportPanel*>();
        for (const QString purpose : {"video", "page", "sound", "still"}) {
            editor.exportFor(purpose);
            QCOMPARE(firstDifference(panel->job().request.preset, loadPreset("voyage").preset), "");
            QCOMPARE(panel->job().request.still.view.has_value(), purpose == "still");
        }
    }

    void aLoopIsPreviewedWhileItIsSetUp() {
        Editor editor;
        editor.exportFor("video");
        QTest::mouseClick(editor.control("export.loop"), Qt::LeftButton);
        editor.picture();
        QCOMPARE(editor.transport().playback().frame().clock.loop.seconds, 20);
        editor.findChild<QDockWidget*>("Export")->close();
        editor.picture();
        QCOMPARE(editor.transport().playback().frame().clock.loop.seconds, 0);
    }

    void aVideoGetsItsSuffixAndTheRateThatWasTyped() {
        if (isWindows) QSKIP("the zip has no ffmpeg");
        const Folder folder;
        Editor editor;
        editor.exportFor("video");
        for (const QString edit : {"width=64", "height=36", "seconds=0.2", "fps=23.976"})
            editor.type("export." + edit.section('=', 0, 0), edit.section('=', 1));
        QCOMPARE(static_cast<NumberField*>(editor.control("export.fps"))->text(), "23.976 /s");
        answering({folder.filePath("force 9.5")}, [&] { editor.click("Export…"); });
        AWAIT_EQUAL(folder.entries(), QStringList("force 9.5.mp4"));
        VERIFY_CONTAINS(run("ffprobe", {folder.filePath("force 9.5.mp4"), "-show_streams"}).out, "24000/1001");
    }

    void anOpenedPicturesLoopDoesNotOutliveIt() {
        Editor editor({.still = StillSettings{3, {20}, Quality::Standard}});
        editor.exportFor("still");
        QCOMPARE(editor.findChild<ExportPanel*>()->job().request.still.loop.seconds, 20);
        editor.document().open(loadPreset("dawn"));
        editor.type("export.width", "300");
        editor.picture();
        QCOMPARE(editor.findChild<ExportPanel*>()->job().request.still.loop.seconds, 0);
        QCOMPARE(editor.transport().frame().clock.loop.seconds, 0);
    }

    void aFilmStartsAtTheInPoint() {
        Editor editor({with({"animation.start=10"})});
        editor.transport().stopAt(30);
        editor.exportFor("video");
        QCOMPARE(editor.findChild<ExportPanel*>()->job().request.still.time, 10);
    }

    void soloIsLeftOutOfAnExport() {
        Editor editor;
        editor.clickTerm(1);
        editor.click("Solo");
        QVERIFY(editor.document().shown().waves != Preset().waves);
        QVERIFY(requestOf(editor.document(), editor.transport(), editor.viewport()).preset.waves == Preset().waves);
        editor.transport().setLive({findParameter("rain.count")}, 55.0, 0);
        AWAIT_EQUAL(requestOf(editor.document(), editor.transport(), editor.viewport()).preset.rain.count, 55);
        QVERIFY(requestOf(editor.document(), editor.transport(), editor.viewport()).preset.waves == Preset().waves);
        editor.exportFor("still");
        QVERIFY(editor.document().shown().waves == Preset().waves);
    }

    void editingGoesOnDuringAJobAndCancelAsksBeforeMuchIsLost() {
        Editor editor;
        JobQueue jobs(std::chrono::seconds(0));
        QString outcome;
        connect(&jobs, &JobQueue::remarked, [&](const QString& remark) { outcome = remark; });
        jobs.add({"it", [](const Progress& progress) -> std::string {
                      for (;; QThread::msleep(5)) progress({0.5});
                  }});
        jobs.hide();
        editor.type("rain.count", "123");
        QCOMPARE(editor.preset().rain.count, 123);
        const auto cancel = [&] { jobs.findChild<QToolButton*>()->click(); };
        VERIFY_CONTAINS(answering({"No"}, cancel), "Cancel the export");
        QVERIFY(jobs.isBusy());
        answering({"Yes"}, cancel);
        AWAIT(outcome.contains("cancelled"));
    }

    void aUseChoosesItsSettingsAndRemembersThem() {
        const Folder folder;
        {
            Editor editor;
            editor.exportFor("maps");
            for (const QString edit : {"width=32", "height=16", "metres=100"})
                editor.type("export." + edit.section('=', 0, 0), edit.section('=', 1));
            answering({folder.filePath("sea")}, [&] { editor.click("Export…"); });
            AWAIT_EQUAL(folder.entries(), QStringList("sea.exr"));
        }
        Editor again;
        again.findChild<QDockWidget*>("Export")->toggleViewAction()->trigger();
        const ExportJob job = again.findChild<ExportPanel*>()->job();
        QVERIFY(job.format.isMap() && job.map.metres == 100 && job.request.size == QSize(32, 16));
    }

    void theViewComesBackAfterAGameTable() {
        Editor editor;
        editor.transport().steer([](CameraRig& rig) { rig.orbit(40, 10); });
        const Camera framed = editor.transport().rig().camera();
        editor.exportFor("table");
        QCOMPARE(editor.transport().rig().camera().view, CameraView::Map);
        editor.exportFor("video");
        QVERIFY(editor.transport().rig().camera() == framed);
    }
};

int main(int argc, char** argv) { return runWithDisplay(ExportsTest(), argc, argv); }
#include "exports_test.moc"
