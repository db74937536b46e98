#include <QClipboard>
#include <QTreeWidget>

#include "tests/ui/editor.h"
#include "ui/export/background_job.h"
#include "ui/widgets/number_field.h"

using namespace storm;
using namespace storm::test;

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void anExportedStillBringsItsFrameBack() {
        const Folder folder;
        Editor editor;
        editor.transport().stopAt(33.3);
        drag(&editor.viewport(), {100, 100}, {80, 10});
        editor.transport().point(glm::dvec2(0, -0.5));
        const QImage onScreen = editor.picture();
        editor.click("Copy Picture");
        // The window draws it in bands, whose edges round differently.
        VERIFY_NEAR(difference(QApplication::clipboard()->image(), onScreen), 0, 0.05);

        editor.click("Export Still");
        editor.type("export.width", "300");
        editor.type("export.height", "100");
        VERIFY_NEAR(editor.viewport().pictureRect().width(), 3 * editor.viewport().pictureRect().height(), 3);
        QTRY_COMPARE(QApplication::activeWindow(), editor.findChild<ExportDialog*>());
        answering({folder.filePath("a.png")}, [&] { editor.click("Export…"); });
        QTRY_COMPARE_WITH_TIMEOUT(QImage(folder.filePath("a.png")).size(), QSize(300, 100), 60000);

        Editor opened(loadPreset(folder.filePath("a.png")));
        VERIFY_NEAR(difference(opened.picture(), onScreen), 0, 0.01);
    }

    void aLoopIsPreviewedWhileItIsSetUp() {
        Editor editor;
        editor.click("Export Video");
        QTest::mouseClick(editor.control("export.loop"), Qt::LeftButton);
        editor.picture();
        QCOMPARE(editor.transport().playback().frame().clock.loop, 20);
        editor.click("Cancel");
        editor.picture();
        QCOMPARE(editor.transport().playback().frame().clock.loop, 0);
    }

    void aVideoGetsItsSuffixAndTheRateThatWasTyped() {
        const Folder folder;
        Editor editor;
        editor.click("Export Video");
        for (const QString edit : {"width=64", "height=36", "seconds=0.2", "fps=23.976"})
            editor.type("export." + edit.section('=', 0, 0), edit.section('=', 1));
        QCOMPARE(static_cast<NumberField*>(editor.control("export.fps"))->text(), "23.976 /s");
        QTRY_COMPARE(QApplication::activeWindow(), editor.findChild<ExportDialog*>());
        answering({folder.filePath("force 9.5")}, [&] { editor.click("Export…"); });
        QTRY_COMPARE_WITH_TIMEOUT(folder.entries(), QStringList("force 9.5.mp4"), 60000);
        VERIFY_CONTAINS(run("ffprobe", {folder.filePath("force 9.5.mp4"), "-show_streams"}).out, "24000/1001");
    }

    void soloIsLeftOutOfAnExport() {
        Editor editor;
        auto* table = editor.findChild<QTreeWidget*>("terms");
        table->setCurrentItem(table->topLevelItem(1));
        editor.click("Solo");
        QVERIFY(editor.document().shown().waves != Preset().waves);
        QVERIFY(shotOf(editor.document(), editor.transport(), editor.viewport()).preset.waves == Preset().waves);
        editor.click("Export Still");
        QVERIFY(editor.document().shown().waves == Preset().waves);
    }

    void onlyEscCancelsAndItAsksBeforeMuchIsLost() {
        Editor editor;
        QTimer user;
        QList<Qt::Key> keys = {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Escape};
        connect(&user, &QTimer::timeout, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (dialog == nullptr || dialog->windowTitle() != "Export" || keys.isEmpty()) return;
            QWidget* focus = dialog->focusWidget() != nullptr ? dialog->focusWidget() : dialog;
            QApplication::postEvent(focus, new QKeyEvent(QEvent::KeyPress, keys.takeFirst(), {}));
        });
        user.start(300);
        const auto endless = [](const Progress& progress) {
            for (;; QThread::msleep(5)) progress(0.5);
        };
        QString outcome;
        const QString asked = answering({"No", "Yes"}, [&] {
            outcome = refusalOf([&] { runInBackground(editor, "Making", endless, std::chrono::seconds(0)); });
        });
        QCOMPARE(asked.count("Cancel the export"), 2);
        QVERIFY(keys.isEmpty() && outcome.startsWith("cancelled"));
    }
};

int main(int argc, char** argv) { return runWithDisplay(ExportsTest(), argc, argv); }
#include "exports_test.moc"
