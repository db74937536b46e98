#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTimer>

#include "scene/edit/editing.h"
#include "scene/files/atomic_file.h"
#include "tests/support/editor.h"
#include "ui/document/library.h"
#include "ui/document/places.h"

using namespace storm;
using namespace storm::test;

namespace {

QListWidgetItem* cardNamed(Editor& editor, const QString& name) {
    auto* gallery = editor.findChild<QListWidget*>("gallery");
    std::ignore = QTest::qWaitFor([&] { return !gallery->findItems(name, Qt::MatchExactly).isEmpty(); }, patience);
    return gallery->findItems(name, Qt::MatchExactly).value(0);
}

void clickCard(QListWidgetItem* card) {
    QListWidget* gallery = card->listWidget();
    gallery->scrollToItem(card);
    QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {}, gallery->visualItemRect(card).center());
    QApplication::processEvents();
}

}  // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void theLibraryDuplicatesRenamesAndRemembersTheLastWork() {
        const QString copy = library::duplicate("gale");
        QVERIFY(library::duplicate("gale") != copy);
        const QString renamed = library::rename(copy, "My <b>Gale</b>");
        QVERIFY(!QFileInfo::exists(copy) && library::ownFiles().contains(renamed));
        VERIFY_CONTAINS(refusalOf([&] { library::rename(renamed, "Gale 3"); }), "another file has that name");
        QVERIFY(!library::lastWork());
        Editor(loadPreset(renamed)).close();
        QCOMPARE(library::lastWork()->preset.name, "My <b>Gale</b>");
    }

    void undoingAndRedoingAnyEditsIsExact() {
        for (const unsigned seed : {1U, 2U, 3U}) {
            std::mt19937 random(seed);
            Document document({});
            double time = 0;
            document.setTimeSource([&] { return time += 13.7; });
            while (document.history().index() < 200) {
                const auto& parameter = presetParameters()[random() % presetParameters().size()];
                for (auto moves = 1 + random() % 3; moves > 0; --moves) {
                    document.continueEdit("Drag", [&](Preset& preset) {
                        setParameter(preset, parameter, randomValue(parameter, random), document.time());
                    });
                }
                document.finishEdit();
                if (random() % 9 == 0)
                    document.edit("Replace", [&](Preset& preset) { preset.waves = randomPreset(random).waves; });
                if (random() % 9 == 0) document.history().undo();
                QVERIFY2(refusalOf([&] { readPreset(writePreset(document.preset())); }).isEmpty(),
                         parameter.path().c_str());
            }
            const Preset last = document.preset();
            const int steps = document.history().index();
            document.history().setIndex(0);
            QVERIFY(document.preset() == Preset());
            document.history().setIndex(steps);
            QVERIFY(document.preset() == last);
        }
    }

    void theCardOfAReloadedFileFollowsIt() {
        const QString path = library::folder() + "/a.json";
        writeOutput(path, R"({"name": "Before"})");
        Editor editor(loadPreset(path));
        QVERIFY(cardNamed(editor, "Before"));
        writeOutput(path, R"({"name": "Afterwards"})");
        QVERIFY(cardNamed(editor, "Afterwards"));
    }

    void aChangeOnDiskReloadsAsOneStep() {
        const Folder folder;
        Editor editor(loadPreset(folder.write("a.json", "{}")));
        const QImage before = editor.picture();
        folder.write("a.json", R"({"rain": {"count": 9000}})");
        AWAIT_EQUAL(editor.preset().rain.count, 9000);
        QVERIFY(difference(editor.picture(), before) > 0.1);
        QVERIFY(!editor.document().isModified());

        folder.write("a.json", "{\n\"seed\": 2,\n}");
        AWAIT(editor.noticeBar().message().contains("a.json: line 3"));
        QCOMPARE(editor.preset().rain.count, 9000);
        QFile::remove(folder.filePath("a.json"));
        AWAIT(editor.noticeBar().message().contains("no longer"));
        folder.write("a.json", R"({"seed": 2})");
        AWAIT_EQUAL(editor.preset().seed, 2U);
        QCOMPARE(editor.noticeBar().message(), "");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.preset().rain.count, 9000);
    }

    void unsavedEditsAndOtherPeoplesChangesAreNeverDroppedInSilence() {
        const Folder folder;
        const QString path = folder.write("a.json", "{} // mine");
        Editor editor(loadPreset(path));
        editor.type("rain.count", "1");
        VERIFY_CONTAINS(answering({"Cancel"}, [&] { editor.click("Save"); }), "comments");
        for (const char* action : {"New", "Revert", "Quit"}) answering({"Cancel"}, [&] { editor.click(action); });
        QVERIFY(editor.isVisible());

        folder.write("a.json", R"({"seed": 5})");
        AWAIT(editor.noticeBar().message().contains("unsaved edits"));
        editor.click("Keep My Edits");
        VERIFY_CONTAINS(answering({"Cancel"}, [&] { editor.click("Save"); }), "changed on disk");
        QCOMPARE(editor.preset().rain.count, 1);
        QCOMPARE(contentsOf(path), R"({"seed": 5})");

        folder.write("a.json", R"({"seed": 6})");
        AWAIT(editor.noticeBar().isVisible());
        editor.click("Reload");
        QCOMPARE(editor.preset().seed, 6U);
    }

    void aPresetWhoseFileIsGoneCountsAsUnsaved() {
        const Folder folder;
        Editor editor(loadPreset(folder.write("a.json", R"({"seed": 5})")));
        QFile::remove(folder.filePath("a.json"));
        VERIFY_CONTAINS(answering({"Save"}, [&] { editor.click("New"); }), "Save the changes");
        QCOMPARE(loadPreset(folder.filePath("a.json")).preset.seed, 5U);
    }

    void aNameWithADotStillGetsItsSuffix() {
        Editor editor(loadPreset("gale"));
        answering({"force 9.5"}, [&] { editor.click("Save As"); });
        QCOMPARE(loadPreset(library::folder() + "/force 9.5.json").preset.name, "force 9.5");
        editor.click("New");
        VERIFY_CONTAINS(answering({"force 9.5", "No"}, [&] { editor.click("Save As"); }), "force 9.5.json exists");
    }

    void aLargeLibraryDrawsOnlyWhatIsNewAndInSight() {
        for (int i = 0; i < 500; ++i) {
            QFile file(library::folder() + QString("/%1.json").arg(1000 + i));
            QVERIFY(file.open(QIODevice::WriteOnly) &&
                    file.write(QString(R"({"name": "Storm %1", "seed": %1})").arg(i).toUtf8()) > 0);
        }
        const auto drawn = [] { return QDir(places::cache()).entryList({"*.jpg"}).size(); };
        const qsizetype before = drawn();
        Editor editor;
        const auto hasPicture = [&](const char* name) {
            return !cardNamed(editor, name)->data(Qt::DecorationRole).value<QPixmap>().isNull();
        };
        AWAIT(hasPicture("Storm 2"));
        clickCard(cardNamed(editor, "Storm 400"));
        AWAIT(hasPicture("Storm 400"));
        QVERIFY(hasPicture("Storm 2") && !hasPicture("Storm 200") && drawn() < before + 20);
    }

    void allThatIsRememberedStaysInTheFolderOfTheTest() {
        for (const QString& place : {library::folder(), places::cache(), QSettings().fileName()})
            QVERIFY2(place.startsWith(home().filePath("own/")), qPrintable(place));
    }

    void saveTakesANumberThatIsStillBeingTyped() {
        const Folder folder;
        Editor editor(loadPreset(folder.write("a.json", "{}")));
        QTest::mouseClick(editor.control("rain.count"), Qt::LeftButton);
        editor.press(Qt::Key_9);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadPreset(folder.filePath("a.json")).preset.rain.count, 9);
    }

    void aFailedSaveSaysSoAndKeepsTheEdits() {
        Folder folder;
        Editor editor(loadPreset(folder.write("a.json", "{}")));
        editor.type("rain.count", "1");
        folder.remove();
        editor.click("Save");
        VERIFY_CONTAINS(editor.noticeBar().message(), "cannot be written");
        QVERIFY(editor.document().isModified());
    }

    void aBuiltInMadeOnesOwnIsFoundAfterARestart() {
        {
            Editor editor;
            clickCard(cardNamed(editor, "Fog Bank"));
            QVERIFY(editor.preset() == loadPreset("fog-bank").preset);
            editor.type("rain.count", "123");
            answering({"Cancel"}, [&] { clickCard(cardNamed(editor, "Classic")); });
            answering({"my fog"}, [&] { editor.click("Save"); });
            editor.findChild<QDockWidget*>("Ship")->close();
            editor.close();
        }
        Editor editor;
        QVERIFY(editor.findChild<QDockWidget*>("Ship")->isHidden());
        editor.click("Reset Layout");
        QVERIFY(!editor.findChild<QDockWidget*>("Ship")->isHidden());
        QCOMPARE(library::recentFiles(), {library::folder() + "/my fog.json"});
        AWAIT(!cardNamed(editor, "my fog")->data(Qt::DecorationRole).value<QPixmap>().isNull());
        clickCard(cardNamed(editor, "my fog"));
        QCOMPARE(editor.preset().rain.count, 123);
        QCOMPARE(editor.windowTitle(), "my fog – Stormahead");
    }

    void presetsAreCopiedPastedAndDropped() {
        const Folder folder;
        Editor editor;
        editor.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().toUtf8(), encodePreset({}));
        QApplication::clipboard()->setText(R"({"seed": 8})");
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.preset().seed, 8U);
        editor.press(Qt::Key_Z, Qt::ControlModifier);

        const auto drop = [&](const QByteArray& contents) { dropFile(editor, folder.write("dropped.json", contents)); };
        drop(R"({"rain": {"cuont": 1}})");
        AWAIT(editor.noticeBar().message().contains("did you mean count?"));
        QVERIFY(editor.preset() == Preset());
        drop(encodePreset(with({"seed=9", "name=*/ \"\"\" <b>x</b> $(x)\n[*]"})).insert(1, "\"<b>x</b>\": 1,"));
        AWAIT_EQUAL(editor.preset().seed, 9U);
        VERIFY_CONTAINS(editor.noticeBar().message(), "<b>x</b>");
        QCOMPARE(editor.noticeBar().findChild<QLabel*>()->textFormat(), Qt::PlainText);
        QCOMPARE(editor.windowHandle()->title(), "*/ \"\"\" <b>x</b> $(x) [*] – Stormahead");
    }

    void editsComeBackAfterAKill() {
        const Folder folder;
        const QString path = folder.write("a.json", "{}");
        const QDir kept(library::folder() + "/../recovery", "*.json");
        for (const int run : {1, 2}) {
            QProcess doomed;
            doomed.start(PROGRAM, {path, "--set", "seed=4" + QString::number(run)});
            AWAIT_EQUAL(QDir(kept.path(), "*.json").entryList().size(), run);
            doomed.kill();
            doomed.waitForFinished();
        }
        Editor first;
        Editor second;
        for (Editor* editor : {&first, &second}) {
            editor->noticeBar().post("Something else");
            editor->click("Dismiss");
            VERIFY_CONTAINS(editor->noticeBar().message(), "unsaved edits to “a”");
            editor->click("Restore");
            QVERIFY(editor->document().isModified());
        }
        QCOMPARE(first.preset().seed, 42U);
        QCOMPARE(second.preset().seed, 41U);
        first.click("Save");
        QCOMPARE(loadPreset(path).preset.seed, 42U);
        VERIFY_CONTAINS(answering({"Cancel"}, [&] { second.click("Save"); }), "changed on disk");
    }

    void onlyACleanExitRemovesTheCopyOfUnsavedEdits() {
        QCOMPARE(refusalOf([] {
                     Editor doomed;
                     doomed.type("rain.count", "77");
                     throw std::runtime_error("escaped");
                 }),
                 "escaped");
        {
            Editor editor;
            editor.click("Restore");
            QCOMPARE(editor.preset().rain.count, 77);
            QTimer::singleShot(0, [] {
                qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(QMessageBox::Discard)->click();
            });
            QVERIFY(editor.close());
        }
        QVERIFY(Editor().noticeBar().isHidden());
    }

    void brokenSettingsAreIgnored() {
        for (const char* key :
             {"geometry", "layout", "recent", "display/scale", "display/fps", "display/quality", "reduceMotion"}) {
            QSettings().setValue(key, QByteArray("-1e99\0\xff", 7));
        }
        Editor editor;
        QVERIFY(editor.picture().width() > 200);
    }
};

int main(int argc, char** argv) { return runWithDisplay(DocumentsTest(), argc, argv); }
#include "documents_test.moc"
