#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>

#include "scene/params/beaufort.h"
#include "scene/params/keying.h"
#include "tests/ui/editor.h"
#include "ui/panels/gallery.h"
#include "ui/panels/term_selection.h"
#include "ui/player_window.h"
#include "ui/timeline/timeline.h"
#include "ui/timeline/track_rows.h"

using namespace storm;
using namespace storm::test;

namespace {

void goTo(Editor& editor, const QString& time) {
    auto* field = editor.findChild<QLineEdit*>("time");
    field->setFocus();
    QTest::mouseClick(field, Qt::LeftButton);
    QTest::keyClicks(field, time + '\r');
}

std::vector<double> keyTimes(Editor& editor, const char* path) {
    std::vector<double> times;
    if (const Track* track = editor.preset().animation->find(path))
        std::ranges::transform(track->keys, std::back_inserter(times), &Key::time);
    return times;
}

void awaitFrame(Editor& editor) {
    QSignalSpy drawn(&editor.viewport(), &Viewport::drawn);
    while (editor.transport().frame().clock.time != editor.transport().time() || drawn.isEmpty()) drawn.wait(20000);
}

}  // namespace

class DirectingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void aBriefIsMadeByMouseAndKeysAndComesBackOnTime() {
        const Folder folder;
        Editor editor(loadPreset("dawn"));
        goTo(editor, "0");
        QTest::mouseClick(editor.findChild<QAbstractButton*>("key beaufort.force"), Qt::LeftButton);
        drag(&editor.viewport(), {200, 100}, {0, -10});
        editor.press(Qt::Key_I);

        goTo(editor, "0:30");
        editor.type("beaufort.force", "11");
        drag(&editor.viewport(), {200, 100}, {30, 110});
        editor.press(Qt::Key_I);
        editor.press(Qt::Key_BracketRight);

        goTo(editor, "22");
        editor.press(Qt::Key_L);
        awaitFrame(editor);
        QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, {editor.viewport().width() / 2, 3});
        goTo(editor, "25");
        editor.press(Qt::Key_K);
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

    void keysAreDraggedCopiedEasedDeletedAndUndone() {
        Editor editor;
        auto* rows = editor.findChild<TrackRows*>();
        QVERIFY(rows->isHidden());
        editor.click("Auto-Key");
        goTo(editor, "10");
        editor.type("rain.count", "3000");
        QTRY_VERIFY(rows->isVisible() && rows->width() == editor.findChild<Timeline*>()->width());
        goTo(editor, "5");
        QCOMPARE(std::get<double>(editor.control("rain.count")->value()), 1900);

        drag(rows, rows->reveal("rain.count", 10), rows->reveal("rain.count", 20) - rows->reveal("rain.count", 10));
        QCOMPARE(keyTimes(editor, "rain.count"), (std::vector<double>{0, 20}));
        drag(rows, rows->reveal("rain.count", 30), rows->reveal("rain.count", -1) - rows->reveal("rain.count", 30));
        rows->setFocus();
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.transport().stopAt(30);
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(keyTimes(editor, "rain.count"), (std::vector<double>{0, 20, 30, 50}));
        QContextMenuEvent menu(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(rows, &menu);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_H);
        QCOMPARE(editor.preset().animation->tracks[0].keys[2].ease, Ease::Hold);
        QTest::keyClick(rows, Qt::Key_Delete);
        QCOMPARE(keyTimes(editor, "rain.count"), (std::vector<double>{0, 20}));

        QCOMPARE(editor.document().history().count(), 5);
        editor.document().history().setIndex(0);
        QVERIFY(editor.preset() == Preset() && rows->isHidden());
    }

    void aNudgedKeyStepsPastItsNeighbour() {
        Editor editor({with({R"(animation.tracks.rain.count=[{"time":1,"value":5},{"time":1.2,"value":9}])"})});
        auto* rows = editor.findChild<TrackRows*>();
        QTRY_VERIFY(rows->isVisible());
        QTest::mouseClick(rows, Qt::LeftButton, {}, rows->reveal("rain.count", 1) - QPoint(2, 0));
        for (int i = 0; i < 3; ++i) QTest::keyClick(rows, Qt::Key_Right);
        QCOMPARE(keyTimes(editor, "rain.count"), (std::vector<double>{1.2, 1.4}));
    }

    void aDragKeepsToItsKeyOfTermsWhileTimeGoesOn() {
        Preset preset = loadPreset("gale").preset;
        keyPreset(preset, Preset(), 20);
        Document document({preset});
        double now = 8;
        document.setTimeSource([&] { return now; });
        TermSelection selection(document, nullptr);
        for (const double time : {8.0, 19.0}) {
            now = time;
            emit document.playheadMoved();
            selection.continueEdit("Flatten", [&](Preset& edited) {
                QCOMPARE(edited.waves.size(), preset.waves.size());
                QCOMPARE(selection.preset().waves.size(), preset.waves.size());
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
        QDragEnterEvent enter(QPoint(qRound(timeline->toX(20)), 5), Qt::CopyAction, &card, Qt::LeftButton, {});
        QDropEvent drop(QPointF(timeline->toX(20), 5), Qt::CopyAction, &card, Qt::LeftButton, {});
        QApplication::sendEvent(timeline, &enter);
        QApplication::sendEvent(timeline, &drop);
        QCOMPARE(keyTimes(editor, "sky.cloudCover"), (std::vector<double>{0, 20}));
        QCOMPARE(std::get<double>(editor.control("beaufort.force")->value()), 12);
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
        QTRY_COMPARE_WITH_TIMEOUT(player.document().title(), "Glassy Dawn", 30000);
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
