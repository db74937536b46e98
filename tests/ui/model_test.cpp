#include <glm/gtx/transform.hpp>

#include "scene/files/model_file.h"
#include "tests/support/editor.h"
#include "tests/support/models.h"

using namespace storm;
using namespace storm::test;

namespace {

/// Of the model on screen, or 0 for the built-in ship.
int shownExtent(Editor& editor) {
    const auto model = editor.document().shown().modelLink.loaded;
    return model ? qRound(model->extent) : 0;
}

}  // namespace

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void aDroppedModelIsGuessedAtReloadsAndCanBeUndone() {
        const Folder folder;
        Editor editor(loadPreset("gale"));
        const QImage galleon = editor.picture();
        dropFile(editor, folder.write("junk.glb", "junk"));
        AWAIT(editor.noticeBar().message().contains("not glTF"));
        QVERIFY(!editor.document().isModified());

        const Model boat = transformed(openBoat(900), glm::rotate(glm::radians(-90.0F), glm::vec3(0, 1, 0)));
        dropFile(editor, folder.write("boat.glb", glbOf(boat)));
        AWAIT_EQUAL(shownExtent(editor), 900);
        QVERIFY(editor.preset().ship.turn == 90 && editor.preset().ship.length == 9 &&
                editor.preset().ship.draught == 0);
        QVERIFY(editor.control("ship.length")->isEnabled() && !editor.control("ship.crew")->isEnabled());
        QVERIFY(difference(editor.picture(), galleon) > 3);

        folder.write("boat.glb", "half written");
        AWAIT(editor.noticeBar().message().contains("stays as it was"));
        QCOMPARE(shownExtent(editor), 900);
        folder.write("boat.glb", glbOf(openBoat(7)));
        AWAIT_EQUAL(shownExtent(editor), 7);
        editor.undo();
        QVERIFY(shownExtent(editor) == 0 && !editor.document().isModified());
    }

    void aMissingModelKeepsItsPathUntilItIsFound() {
        const Folder folder;
        const QString path = folder.write("a.json", R"({"ship": {"model": "ships/boat.glb", "length": 30}})");
        Editor editor(loadPreset(path));
        AWAIT(editor.noticeBar().message().contains("built-in ship stands in"));
        QVERIFY(editor.document().shown().ship.visible);
        editor.document().saveAs(path);
        QCOMPARE(loadPreset(path).preset.ship.model, "ships/boat.glb");

        answering({folder.write("found.glb", glbOf(openBoat(7)))}, [&] { editor.click("Find It"); });
        AWAIT_EQUAL(shownExtent(editor), 7);
        QCOMPARE(editor.preset().ship.length, 30);
    }

    void savingKeepsARelativePathAndCanCopyTheModel() {
        const Folder folder;
        QVERIFY(QDir(folder.path()).mkpath("show"));
        const QString saved = folder.filePath("show/a.json");
        Editor editor;
        dropFile(editor, folder.write("boat.glb", glbOf(openBoat(7))));
        AWAIT_EQUAL(shownExtent(editor), 7);
        editor.document().saveAs(saved);
        QCOMPARE(loadPreset(saved).preset.ship.model, "../boat.glb");
        editor.click("Save with a Copy");
        QCOMPARE(loadPreset(saved).preset.ship.model, "boat.glb");
        QCOMPARE(contentsOf(folder.filePath("show/boat.glb")), contentsOf(folder.filePath("boat.glb")));
    }

    void aModelFromAPageIsSavedBesideItsPreset() {
        const Folder folder;
        Editor editor({floating(openBoat(7), {})});
        QCOMPARE(shownExtent(editor), 7);
        answering({folder.filePath("a.json")}, [&] { editor.click("Save As"); });
        QCOMPARE(qRound(withModel(loadPreset(folder.filePath("a.json")).preset).modelLink.loaded->extent), 7);
    }
};

int main(int argc, char** argv) { return runWithDisplay(ModelTest(), argc, argv); }
#include "model_test.moc"
