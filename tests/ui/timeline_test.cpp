#include <QComboBox>
#include <QSplitter>

#include "scene/animation/play_range.h"
#include "tests/support/editor.h"
#include "ui/timeline/key_curves.h"
#include "ui/timeline/key_rows.h"
#include "ui/timeline/timeline.h"
#include "ui/timeline/transport_bar.h"
#include "ui/widgets/control.h"
#include "ui/widgets/notice_bar.h"

using namespace storm;
using namespace storm::test;

namespace {

Preset shot() {
    return animated(R"({"length": 30, "cues": [{"time": 24, "event": "serpent"}], "tracks": {
        "camera.azimuth": [{"time": 0, "value": 340}, {"time": 30, "value": 20}],
        "camera.elevation": [{"time": 0, "value": 0}, {"time": 30, "value": 40}],
        "beaufort.force": [{"time": 0, "value": 2}, {"time": 20, "value": 11}]}})");
}

}  // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEverything(); }

    void theSelectionFollowsUndoAndTheMenuShowsItsEase() {
        Editor editor({animated(R"({"cues": [{"time": 5, "event": "wave"}, {"time": 8, "event": "wave"}],
            "tracks": {"sky.stars": [{"time": 2, "value": 0, "ease": "hold"}, {"time": 10, "value": 1}]}})")});
        auto* rows = editor.findChild<KeyRows*>();

        const auto& cues = editor.findChild<TrackTree*>()->find("wave")->markers;
        QVERIFY(!cues[0].isLeftOut && cues[1].isLeftOut);
        const auto ticked = [&] {
            QContextMenuEvent menu(QContextMenuEvent::Keyboard, {}, {});
            QApplication::sendEvent(rows, &menu);
            QStringList eases;
            for (const QAction* action : QApplication::activePopupWidget()->actions()) {
                if (action->isCheckable()) eases << (action->isChecked() ? action->text() : "");
            }
            QApplication::activePopupWidget()->close();
            return eases;
        };
        QTest::mouseClick(rows, Qt::LeftButton, {}, rows->reveal("wave", 5));
        QCOMPARE(ticked(), QStringList());

        drag(rows, rows->reveal("sky.stars", 2), rows->reveal("sky.stars", 4) - rows->reveal("sky.stars", 2));
        QCOMPARE(ticked(), (QStringList{"", "", "&Hold, then jump"}));
        editor.document().undo();
        QTest::keyClick(rows, Qt::Key_Delete);
        QCOMPARE(keyTimes(editor, "sky.stars"), std::vector<double>{10});
    }

    void keysAreDraggedCopiedEasedDeletedAndUndone() {
        Editor editor;
        auto* rows = editor.findChild<KeyRows*>();

        editor.click("Auto-Key");
        editor.goTo("10");
        editor.type("rain.count", "3000");
        QVERIFY(rows->width() == editor.findChild<Timeline*>()->width());
        editor.goTo("5");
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
        QVERIFY(editor.preset() == Preset());
    }

    void aNudgedKeyStepsPastItsNeighbour() {
        Editor editor({with({R"(animation.tracks.rain.count=[{"time":1,"value":5},{"time":1.2,"value":9}])"})});
        auto* rows = editor.findChild<KeyRows*>();

        QTest::mouseClick(rows, Qt::LeftButton, {}, rows->reveal("rain.count", 1) - QPoint(2, 0));
        for (int i = 0; i < 3; ++i) QTest::keyClick(rows, Qt::Key_Right);
        QCOMPARE(keyTimes(editor, "rain.count"), (std::vector<double>{1.2, 1.4}));
    }

    void nothingMovesWhenTheFirstKeyOrANoticeAppears() {
        Editor editor;
        editor.resize(1366, 700);
        editor.picture();
        const auto places = [&] {
            QApplication::processEvents();
            QList<QRect> all;
            for (const QWidget* widget :
                 QWidgetList{&editor.viewport(), editor.findChild<Timeline*>(), editor.findChild<KeyRows*>(),
                             editor.findChild<QWidget*>("time"), editor.findChild<QWidget*>("time.speed"),
                             editor.findChild<QWidget*>("beaufort.force")})
                all << QRect(widget->mapTo(&editor, QPoint()), widget->size());
            return all;
        };
        const QList<QRect> before = places();
        editor.press(Qt::Key_I);
        editor.press(Qt::Key_L, Qt::ShiftModifier);
        editor.noticeBar().post("One\nTwo\nThree");
        QVERIFY(editor.noticeBar().isVisible() && editor.viewport().rect().contains(editor.noticeBar().geometry()));
        QCOMPARE(places(), before);
    }

    void itIsAsTallAsTheUserLikesAndRemembersThat() {
        int height = 0;
        {
            Editor editor;
            auto* bar = editor.findChild<TransportBar*>();
            const int usual = bar->height();
            QSplitterHandle* handle = editor.findChild<QSplitter*>()->handle(1);
            QTest::mousePress(handle, Qt::LeftButton, {}, {50, 2});
            QMouseEvent move(QEvent::MouseMove, QPoint(50, -98), handle->mapToGlobal(QPoint(50, -98)), Qt::NoButton,
                             Qt::LeftButton, {});
            QApplication::sendEvent(handle, &move);
            QTest::mouseRelease(handle, Qt::LeftButton, {}, {50, 2});
            QCOMPARE(bar->height(), usual + 100);
            editor.press(Qt::Key_PageUp, Qt::ControlModifier);
            height = bar->height();
            QVERIFY(height > usual + 100);
            editor.close();
        }
        Editor again;
        QCOMPARE(again.findChild<TransportBar*>()->height(), height);
    }

    void tracksAreGroupedByPanelAndAFoldedGroupStandsForThem() {
        Editor editor({shot()});
        auto* tree = editor.findChild<TrackTree*>();
        QStringList groups;
        for (int i = 0; i < tree->topLevelItemCount(); ++i) groups << tree->topLevelItem(i)->text(0);
        QCOMPARE(groups, (QStringList{"Everything", "Sea", "Camera", "Cues"}));
        tree->setFocus();
        tree->setCurrentItem(tree->topLevelItem(2));
        editor.press(Qt::Key_Left);
        QVERIFY(!tree->topLevelItem(2)->isExpanded());
        editor.press(Qt::Key_Escape);

        auto* rows = editor.findChild<KeyRows*>();
        const auto* timeline = editor.findChild<Timeline*>();
        const QPoint end(qRound(timeline->toX(30)), tree->visualItemRect(tree->topLevelItem(2)).center().y());
        drag(rows, end, {qRound(timeline->toX(25)) - end.x(), 0});
        QCOMPARE(keyTimes(editor, "camera.elevation"), (std::vector<double>{0, 25}));
        QCOMPARE(keyTimes(editor, "camera.azimuth"), (std::vector<double>{0, 25}));
        QVERIFY(!tree->topLevelItem(2)->isExpanded());
        editor.undo();
        QCOMPARE(firstDifference(editor.preset(), shot()), "");
    }

    void aKeyIsAddedAndDraggedInTimeAndValueOnItsCurve() {
        Editor editor({shot()});
        editor.press(Qt::Key_U, Qt::ControlModifier);
        auto* tree = editor.findChild<TrackTree*>();
        auto* curves = editor.findChild<KeyCurves*>();
        AWAIT(curves->isVisible() && curves->height() > 100);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, {80, tree->reveal("camera.elevation")});
        QVERIFY(!curves->pointOf("beaufort.force", 0));
        const auto at = [&](double time) { return curves->pointOf("camera.elevation", time)->toPoint(); };
        const auto keys = [&] { return editor.preset().animation->find("camera.elevation")->keys; };

        QTest::mouseDClick(curves, Qt::LeftButton, {}, at(15));
        QTest::mouseRelease(curves, Qt::LeftButton, {}, at(15));
        QCOMPARE(keys()[1], (Key{15, 20.0}));
        // To the height of the last key, so that the ending is slow.
        const QPoint goal(at(20).x(), (at(30).y() * 3 + at(15).y()) / 4);
        drag(curves, at(15), goal - at(15));
        VERIFY_NEAR(keys()[1].time, 20, 0.11);
        VERIFY_NEAR(std::get<double>(keys()[1].value), 35, 1);
        const QPoint dropped = at(30) + QPoint(0, 8);
        drag(curves, at(30), {0, 8});
        VERIFY_NEAR(at(30).y(), dropped.y(), 1);
        editor.undo();
        QTest::mouseClick(curves, Qt::LeftButton, {}, at(keys()[1].time));
        const double dragged = std::get<double>(keys()[1].value);
        editor.press(Qt::Key_Up);
        QVERIFY(std::get<double>(keys()[1].value) > dragged);
        for (int i = 0; i < 3; ++i) editor.undo();
        QCOMPARE(firstDifference(editor.preset(), shot()), "");
    }

    void aBearingsCurveHasNoJumpAndKeepsTheShortWayRound() {
        Editor editor({shot()});
        editor.press(Qt::Key_U, Qt::ControlModifier);
        auto* curves = editor.findChild<KeyCurves*>();
        AWAIT(curves->isVisible() && curves->height() > 100);
        const auto at = [&](double time) { return curves->pointOf("camera.azimuth", time)->toPoint(); };
        for (int second = 0; second < 30; ++second) QVERIFY(at(second + 1).y() <= at(second).y());
        auto* tree = editor.findChild<TrackTree*>();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, {80, tree->reveal("camera.azimuth")});
        drag(curves, at(30), {0, (at(0).y() - at(30).y()) * 3 / 4});
        VERIFY_NEAR(std::get<double>(editor.preset().animation->find("camera.azimuth")->keys[1].value), 350, 1);
    }

    void aKeyAndACueAreReachedAndTypedWithoutTheMouse() {
        Editor editor({shot()});
        editor.resize(1366, 700);
        auto* rows = editor.findChild<KeyRows*>();
        editor.goTo("10");
        rows->setFocus();
        editor.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(editor.transport().time(), 20);
        editor.type("key.time", "18,5");
        editor.type("key.value", "7");
        QTest::keyClick(editor.findChild<TransportBar*>()->findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(editor.preset().animation->find("beaufort.force")->keys[1], (Key{18.5, 7.0, Ease::Linear}));

        QTest::mouseClick(rows, Qt::LeftButton, {}, rows->reveal("serpent", 24));
        QCOMPARE(std::get<double>(editor.control("key.distance")->value()), 26);
        editor.type("key.bearing", "120");
        editor.type("key.distance", "35");
        editor.type("key.time", "26");
        QCOMPARE(editor.preset().animation->cues[0], (Cue{26, Cue::Kind::Serpent, 120, 35}));
        for (int i = 0; i < 6; ++i) editor.undo();
        QCOMPARE(firstDifference(editor.preset(), shot()), "");
    }

    void theEndOfAMoveIsSlowedAndSaved() {
        Editor editor({shot()});
        auto* rows = editor.findChild<KeyRows*>();
        QTest::mouseClick(rows, Qt::LeftButton, {}, rows->reveal("camera.elevation", 30));
        editor.type("key.slowArrival", "0.5");
        const Preset slowed = readPreset(writePreset(editor.preset()));
        const auto at = [](const Preset& preset, double time) { return presetAt(preset, {time}).camera.elevation; };
        QVERIFY(40 - at(slowed, 25) < 0.3 * (40 - at(shot(), 25)));
        for (int second = 0; second < 30; ++second) QVERIFY(at(slowed, second) < at(slowed, second + 1));
        QVERIFY(at(slowed, 0) == 0 && at(slowed, 30) == 40);
        editor.undo();
        QCOMPARE(firstDifference(editor.preset(), shot()), "");
    }

    void aShotIsStretchedInThreeWaysAndItsOutPointGoesAlong() {
        Editor editor({shot()});
        editor.resize(1366, 700);
        auto* rows = editor.findChild<KeyRows*>();
        const auto* timeline = editor.findChild<Timeline*>();
        editor.type("key.length", "15");
        const Preset halved = editor.preset();
        QCOMPARE(keyTimes(editor, "beaufort.force"), (std::vector<double>{0, 10}));
        QVERIFY(halved.animation->cues[0].time == 12 && playRange(halved).length == 15);
        editor.undo();

        rows->setFocus();
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.type("key.to", "15");
        QCOMPARE(firstDifference(editor.preset(), halved), "");
        editor.undo();

        drag(rows, {qRound(*rows->handleX(true)), 10}, {qRound(timeline->toX(15) - timeline->toX(30)), 0});
        QCOMPARE(firstDifference(editor.preset(), halved), "");
        editor.undo();
        QCOMPARE(firstDifference(editor.preset(), shot()), "");

        // Part of it leaves the rest, and the out point, alone.
        rows->editor().select({{"beaufort.force", {0, 20}}});
        editor.type("key.to", "25");
        QCOMPARE(keyTimes(editor, "beaufort.force"), (std::vector<double>{0, 25}));
        QCOMPARE(editor.preset().animation->length, 30);
    }
};

int main(int argc, char** argv) { return runWithDisplay(TimelineTest(), argc, argv); }
#include "timeline_test.moc"
